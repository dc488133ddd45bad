import { runOf } from '../../../math/canonical.ts';
import { constant, type Expression } from '../../../math/expression.ts';
import { wholeOf } from '../explain/numbers.ts';
import { exactTabulator } from '../explain/parts.ts';
import { atomTreeOf } from '../rules/filling.ts';
import type { Template } from '../rules/template.ts';
import { Solutions, shapeOf } from '../solver/classes.ts';
import { around } from '../solver/intervals.ts';
import { MAX_SOLUTIONS, MAX_TARGET, MIN_SOLUTIONS } from './quality.ts';

export interface Candidate {
  readonly target: number;
  /** The template with this target. */
  readonly template: Template;
  readonly arrangements: number;
  solve(): Solutions;
}

/**
 * The whole targets that may have a publishable number of solutions, from one table for all of them. The template's own
 * target plays no part. Throws a refusal if the search's budget runs out.
 */
export function candidateTargets(template: Template, { from = 1, to = MAX_TARGET } = {}): Candidate[] {
  const tree = atomTreeOf(template);
  const tabulator = exactTabulator(template);
  const mostArrangements = MAX_SOLUTIONS * mostRearrangementsOf(tree);
  return tabulator.tabulate(tree, [around(from, to)]).flatMap((entry): Candidate[] => {
    const { value, arrangements } = entry;
    const target = Number(wholeOf(value));
    if (!(target >= from && target <= to) || arrangements < MIN_SOLUTIONS || arrangements > mostArrangements) return [];
    const solve = (): Solutions => new Solutions(template, tree, [entry], tabulator.budget);
    return [{ target, template: { ...template, right: constant(target), target: value }, arrangements, solve }];
  });
}

/** How many fillings can be one solution: in each run, operands of one shape may change places. */
function mostRearrangementsOf(node: Expression): number {
  if (node.kind !== 'operation') return 1;
  const run = runOf(node)?.direct;
  const shapes = run?.map(shapeOf) ?? [];
  const orders = shapes.map((shape, position) => shapes.slice(position).filter((other) => other === shape).length);
  return [...orders, ...(run ?? node.operands).map(mostRearrangementsOf)].reduce((a, b) => a * b);
}
