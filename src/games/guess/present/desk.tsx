import { orThrow } from '../../../core/refusal.ts';
import type { DeskRow } from '../../../game/pages.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import type { GuessPuzzle } from '../puzzle.ts';
import { guessRules } from '../rules/rules.ts';

export const desk: DeskRow<GuessPuzzle> = {
  Line: ({ puzzle }) => <Mathematics of={orThrow(guessRules.equationOf(puzzle, puzzle.answer))} division="inline" />,
};
