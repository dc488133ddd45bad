import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { BlanksLevel } from '../puzzle.ts';
import { textsOf } from '../rules/filling.ts';
import { readTemplate } from '../rules/read-template.ts';
import type { Template } from '../rules/template.ts';
import { search } from '../solver/search.ts';
import { argue, bySearch } from './argue.ts';
import { firstFalseClaim } from './check.ts';
import type { Explanation } from './explanation.ts';
import { stepsOf } from './prose.ts';
import { approachOf, difficultyOf } from './rating.ts';

/** A published puzzle fits. Without a level, `choices` means Master. */
export interface ExplainQuery {
  readonly equation: string;
  readonly choices?: readonly string[];
  readonly level?: BlanksLevel;
}

const MAX_SOLUTIONS_EXPLAINED = 10_000;

/** The checker tries every filling, so it stops at the size of the largest generated puzzles. */
const MAX_FILLINGS_CHECKED = 100_000;

export function explain({ equation, choices, level }: ExplainQuery): Explanation | Refusal {
  const template = readTemplate(equation, level === 'standard' ? undefined : choices);
  return isRefusal(template) ? template : explainTemplate(template);
}

export function explainTemplate(template: Template): Explanation | Refusal {
  const outcome = search(template);
  if (isRefusal(outcome)) return outcome;
  if (outcome.count > MAX_SOLUTIONS_EXPLAINED) {
    const size = { count: outcome.count, limit: MAX_SOLUTIONS_EXPLAINED };
    return refuse('limit', message('blanks.argument.tooManySolutions', size));
  }
  const solutions = outcome.list();
  if (isRefusal(solutions)) return solutions;
  const argued = argue(template, solutions, outcome.arrangements);
  const isChecked = template.keypad.length ** template.blanks <= MAX_FILLINGS_CHECKED;
  const claims =
    isChecked && firstFalseClaim(template, argued) ? bySearch(template, solutions, outcome.arrangements) : argued;
  return {
    approach: approachOf(claims),
    difficulty: difficultyOf(template, claims),
    steps: stepsOf(template, claims),
    solutions: solutions.map((filling) => textsOf(template, filling)),
  };
}
