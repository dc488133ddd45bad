import type { Presentation } from '../../../game/presentation.ts';
import type { BlanksPuzzle } from '../puzzle.ts';

export const blanks: Presentation<BlanksPuzzle> = {
  presenter: async () => (await import('./presenter.tsx')).blanksPresenter,
  pages: async () => (await import('./pages.tsx')).pages,
  view: async () => (await import('../view/view.tsx')).BlanksView,
  card: async () => (await import('./card.ts')).card,
};
