import type { Presentation } from '../../../game/presentation.ts';
import type { TilesPuzzle } from '../puzzle.ts';

export const tiles: Presentation<TilesPuzzle> = {
  presenter: async () => (await import('./presenter.tsx')).tilesPresenter,
  pages: async () => (await import('./pages.tsx')).pages,
  view: async () => (await import('../view/view.tsx')).TilesView,
  card: async () => (await import('./card.ts')).card,
};
