import type { Card } from './card.ts';
import type { Pages } from './pages.ts';
import type { Presenter } from './presenter.ts';
import type { BasePuzzle } from './rules.ts';
import type { View } from './view.ts';

/** How a game is drawn, as its `present/index.ts` declares it. Each part loads on demand, where it is shown. */
export interface Presentation<Puzzle extends BasePuzzle> {
  presenter(): Promise<Presenter<Puzzle, string>>;
  /** Only a server loads it. */
  pages(): Promise<Pages<Puzzle>>;
  /** The board. Only a browser loads it. */
  view(): Promise<View<Puzzle>>;
  card(): Promise<Card>;
}
