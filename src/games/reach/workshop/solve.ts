/** The search and the effort model, put to a round. Each function throws a `RefusalError` for bad input. */

import { listed, message } from '../../../core/message.ts';
import { RefusalError, refuse } from '../../../core/refusal.ts';
import { difficultyOf } from '../../../effort/difficulty.ts';
import { easiestOrder, effortOf } from '../../../effort/solution.ts';
import type { Expression } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';
import { findIdeas, nearestValue, type Reachable, reachableTargets, type StepRules } from '../../../search/queries.ts';
import { REACH_LEVELS, type ReachLevel, type Round, RULE_SETS, type RuleSet } from '../puzzle.ts';

export const STEP_RULES: Readonly<Record<RuleSet, StepRules>> = {
  countdown: { steps: 'whole', allTiles: false, identities: false },
  24: { steps: 'any', allTiles: true, identities: true },
};

/** The targets of a Countdown round. */
export const USUAL_TARGETS = { from: 101, to: 999 } as const;

interface Numbers {
  readonly tiles: readonly number[];
  /** By default those of the `level`, or else `countdown`. */
  readonly rules?: RuleSet | 24;
  /** A puzzle's own, so that a puzzle can be passed whole. */
  readonly level?: ReachLevel;
}

export interface ReachQuery extends Numbers {
  readonly target: number;
}

export interface ReachRange extends Numbers {
  readonly from?: number;
  readonly to?: number;
}

export interface ReachSolutions {
  /** What the solutions make: the target, or under `countdown` the nearest value. `null` if there are none. */
  readonly value: number | null;
  readonly total: number;
  /** One for each idea: fewest tiles first, and then easiest first. */
  readonly solutions: string[];
  /** Of finding `value`, from 1 to 10. */
  readonly difficulty: number;
}

export interface RatedIdea {
  /** In its plainest form. `inEasiestOrder` is slower, so it is kept for those that a person is shown. */
  readonly expression: Expression;
  readonly tileCount: number;
  readonly effort: number;
}

function rulesOf({ rules, level }: Numbers): RuleSet {
  if (level !== undefined && !REACH_LEVELS.includes(level)) {
    const levels = listed(REACH_LEVELS, 'or');
    throw new RefusalError(refuse('level', message('reach.unknownLevel', { typed: String(level), levels })));
  }
  const name = String(rules ?? RULE_SETS[level ?? 'six']);
  if (name === 'countdown' || name === '24') return name;
  const choices = listed(Object.values(RULE_SETS), 'or');
  throw new RefusalError(refuse('option', message('reach.unknownRules', { typed: name, choices })));
}

function countTiles(node: Expression): number {
  return node.kind === 'operation' ? countTiles(node.operands[0]) + countTiles(node.operands[1]) : 1;
}

/** Every idea that makes the target: fewest tiles first, and then easiest first. */
export function ideasOf({ tiles, target, rules }: Round): RatedIdea[] {
  const steps = STEP_RULES[rules];
  return findIdeas(tiles, target, steps)
    .map((expression) => ({ expression, tileCount: countTiles(expression), effort: effortOf(expression, steps) }))
    .sort((a, b) => a.tileCount - b.tileCount || a.effort - b.effort);
}

export function inEasiestOrder({ rules }: Round, { expression }: RatedIdea): Expression {
  return easiestOrder(expression, STEP_RULES[rules]);
}

export function difficultyOfIdeas(round: Round, ideas: readonly RatedIdea[]): number {
  const efforts = ideas.map(({ effort }) => effort);
  return Math.round(100 * difficultyOf(round, efforts)) / 100;
}

export function solveReach(query: ReachQuery): ReachSolutions {
  const { tiles } = query;
  let round: Round = { tiles, target: query.target, rules: rulesOf(query) };
  let ideas = ideasOf(round);
  if (ideas.length === 0 && round.rules === 'countdown') {
    const nearest = nearestValue(tiles, round.target, STEP_RULES.countdown);
    if (nearest) {
      round = { ...round, target: nearest.target };
      ideas = ideasOf(round);
    }
  }
  return {
    value: ideas.length > 0 ? round.target : null,
    total: ideas.length,
    solutions: ideas.map(({ expression }) => print(expression)),
    difficulty: difficultyOfIdeas(round, ideas),
  };
}

export function reachTargets(query: ReachRange): Reachable[] {
  const { tiles, from = USUAL_TARGETS.from, to = USUAL_TARGETS.to } = query;
  return reachableTargets(tiles, from, to, STEP_RULES[rulesOf(query)]);
}
