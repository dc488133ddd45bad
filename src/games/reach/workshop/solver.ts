import { easiestOrder } from '../../../effort/solution.ts';
import type { Solver } from '../../../game/solver.ts';
import { nearestValue } from '../../../search/queries.ts';
import type { RuleSet } from '../puzzle.ts';
import { ideasOf, reachTargets, STEP_RULES } from './solve.ts';

export function solverUnder(rules: RuleSet): Solver {
  return {
    ideas: ({ tiles }, target) => ({ ideas: ideasOf({ tiles, target, rules }) }),
    arrange: (idea) => easiestOrder(idea, STEP_RULES[rules]),
    nearest: ({ tiles }, target) => nearestValue(tiles, target, STEP_RULES[rules])?.target,
    targets: ({ tiles }, range) => reachTargets({ tiles, rules, ...range }),
  };
}
