import type { Presentation } from '../../../game/presentation.ts';
import type { ReachPuzzle } from '../puzzle.ts';

export const reach: Presentation<ReachPuzzle> = {
  presenter: async () => (await import('./presenter.tsx')).reachPresenter,
  pages: async () => (await import('./pages.tsx')).pages,
  view: async () => (await import('../view/view.tsx')).ReachView,
  card: async () => (await import('./card.ts')).card,
};
