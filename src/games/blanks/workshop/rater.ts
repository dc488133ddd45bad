import { orThrow } from '../../../core/refusal.ts';
import type { GradeLimits, Rater } from '../../../game/rating.ts';
import { argue } from '../explain/argue.ts';
import { wholeOf } from '../explain/numbers.ts';
import { effortOfArgument } from '../explain/rating.ts';
import type { BlanksLevel, BlanksPuzzle } from '../puzzle.ts';
import { readPuzzle } from '../rules/read-template.ts';
import { search } from '../solver/search.ts';

/** Puts the effort of the longest daily argument, 20, at a difficulty of 8. */
const DIFFICULTY_PER_EFFORT = 0.35;
/** With fractions or roots on the keypad every trial is slower, not only those that the argument lists. */
const FOR_SPECIAL_KEYS = 1;

const GRADE_LIMITS: Readonly<Record<BlanksLevel, GradeLimits>> = {
  standard: [3.6, 3.8, 4.1, 4.7, 5.4],
  master: [4.8, 5.2, 5.5, 6.4, 7],
};

/** By the effort of the explainer's argument, which its own five steps tell too coarsely for a week. */
export const blanksRater: Rater<BlanksPuzzle> = {
  difficultyOf(puzzle) {
    const template = orThrow(readPuzzle(puzzle));
    const found = orThrow(search(template));
    const effort = effortOfArgument(template, argue(template, orThrow(found.list()), found.arrangements));
    const hasSpecialKeys = template.keypad.some(({ quantity }) => wholeOf(quantity) === undefined);
    return Math.min(10, 1 + DIFFICULTY_PER_EFFORT * effort + (hasSpecialKeys ? FOR_SPECIAL_KEYS : 0));
  },
  gradeLimits: (level) => GRADE_LIMITS[level],
};
