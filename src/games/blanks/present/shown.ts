import { isRefusal, orThrow } from '../../../core/refusal.ts';
import { onceForEach } from '../../../ui/puzzle/once-for-each.ts';
import type { BlanksPuzzle } from '../puzzle.ts';
import { filledEquation, readFilling } from '../rules/filling.ts';
import { readPuzzle } from '../rules/read-template.ts';
import { workOut } from '../rules/steps.ts';

export const shownTemplate = onceForEach((puzzle: BlanksPuzzle) => orThrow(readPuzzle(puzzle)));

/** A filling written out, with its steps. */
export const shownFilling = onceForEach((puzzle: BlanksPuzzle, move: string) => {
  const template = shownTemplate(puzzle);
  const filling = readFilling(template, move);
  return isRefusal(filling)
    ? filling
    : { equation: filledEquation(template, filling), steps: workOut(template, filling) };
});
