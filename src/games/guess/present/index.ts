import type { Presentation } from '../../../game/presentation.ts';
import type { GuessPuzzle } from '../puzzle.ts';

export const guess: Presentation<GuessPuzzle> = {
  presenter: async () => (await import('./presenter.tsx')).guessPresenter,
  pages: async () => (await import('./pages.tsx')).pages,
  view: async () => (await import('../view/view.tsx')).GuessView,
  card: async () => (await import('./card.ts')).card,
};
