import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import type { Tutor } from '../../../game/tutor.ts';
import { explain } from '../explain/explain.ts';
import type { Explanation } from '../explain/explanation.ts';
import type { BlanksPuzzle } from '../puzzle.ts';
import { judge } from '../rules/rules.ts';
import { templateOf } from '../rules/template.ts';
import { isWithinTopic } from './within-topic.ts';
import { blanksWorkshop } from './workshop.ts';

export interface BlanksFindings {
  /** Why the answers are all the solutions, or why that cannot be put shortly. */
  readonly notes: Explanation | Refusal | undefined;
  readonly review: Explanation;
}

export const blanksTutor: Tutor<BlanksPuzzle, BlanksFindings> = {
  answers(puzzle) {
    const solutions = blanksWorkshop.solve(puzzle);
    return isRefusal(solutions) ? solutions : { solutions, frame: `${puzzle.equation}${puzzle.choices}`.length };
  },
  ideaOf: (puzzle, move) => judge(templateOf(puzzle), [], move).find?.key,
  notes(puzzle, { solutions, total }, topic) {
    // An argument ends by listing the solutions, so it is left out where they are cut short.
    if (total > solutions.length) return undefined;
    const argument = explain(puzzle);
    return !topic || isRefusal(argument) || isWithinTopic(argument, topic) ? argument : undefined;
  },
  review: ({ puzzle }) => explain(puzzle),
};
