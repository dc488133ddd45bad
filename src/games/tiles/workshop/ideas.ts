import { isRefusal } from '../../../core/refusal.ts';
import { effortOf } from '../../../effort/solution.ts';
import { type Expression, mapLeaves } from '../../../math/expression.ts';
import { ideaKey, plainestForm } from '../../../math/idea.ts';
import { print } from '../../../math/print.ts';
import type { Board } from '../puzzle.ts';
import { checkEntry, type Solution } from '../rules/check.ts';
import { paddingOf } from '../rules/padding.ts';

/** One idea, as the solution that people are shown for it. Its `text` has no twin letters. */
export interface GoalIdea extends Solution {
  /** How hard it is to find, by `effortOf`. */
  readonly effort: number;
}

export function withoutTwinLetters(expression: Expression): Expression {
  return mapLeaves(expression, (leaf) => (leaf.kind === 'numeral' ? { ...leaf, mark: undefined } : leaf), 'drop');
}

/**
 * An unpadded solution in its plainest form. Signs alone keep a few from being padded, as in `(2 − 5) ÷ (7 − 4)`, whose
 * plainest form cancels; those stay as they are.
 */
export function inPlainestForm(board: Board, { expression }: Solution): GoalIdea {
  const shown = (form: Expression) => {
    const text = print(withoutTwinLetters(form));
    const solution = checkEntry(board, text);
    return isRefusal(solution) || paddingOf(solution.expression) ? undefined : { ...solution, text };
  };
  const solution = shown(plainestForm(expression)) ?? (shown(expression) as Solution);
  return { ...solution, effort: effortOf(solution.expression) };
}

/** The first solution of each idea. */
export function oneOfEachIdea(solutions: readonly Solution[]): Solution[] {
  const seen = new Set<string>();
  return solutions.filter(({ expression }) => seen.size < seen.add(ideaKey(expression)).size);
}

/** The ideas of some unpadded solutions: fewest tiles first, and then easiest first. */
export function ideasAmong(board: Board, solutions: readonly Solution[]): GoalIdea[] {
  return oneOfEachIdea(solutions)
    .map((solution) => inPlainestForm(board, solution))
    .sort((a, b) => a.places.length - b.places.length || a.effort - b.effort || (a.text < b.text ? -1 : 1));
}
