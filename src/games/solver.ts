/* The jobs of the solver's page. */

import { message } from '../core/message.ts';
import { catchRefusal, isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { Given, Ideas, Solver } from '../game/solver.ts';
import type { Range } from '../game/workshop.ts';
import type { Expression } from '../math/expression.ts';
import { loadRuleSets } from './rule-sets.ts';

const IDEAS_PER_PAGE = 10;

export interface Question extends Given {
  /** The ID of a rule set. */
  readonly rules: string;
}

export interface IdeasQuestion extends Question {
  readonly target: number;
  /** From 0. */
  readonly page: number;
}

export interface TargetsQuestion extends Question, Range {}

export interface PageOfIdeas extends Pick<Ideas, 'maxTiles'> {
  readonly target: number;
  /** What the ideas make: the target, or else the nearest value, if there is one. */
  readonly value?: number;
  readonly total: number;
  /** How many are on earlier pages. */
  readonly skipped: number;
  /** Easiest first. */
  readonly ideas: readonly Expression[];
}

type Solved = Ideas & Pick<PageOfIdeas, 'value'>;

/** So that turning a page does not search again. */
let latest: { readonly key: string; readonly solved: Solved } | undefined;

async function withSolver<Result>(rules: string, work: (solver: Solver) => Result): Promise<Result | Refusal> {
  const solver = await (await loadRuleSets()).find(({ id }) => id === rules)?.solver();
  return solver ? catchRefusal(() => work(solver)) : refuse('rules', message('solver.unknownRules', { typed: rules }));
}

function solve(solver: Solver, given: Given, target: number): Solved {
  const exact = solver.ideas(given, target);
  // That the target cannot be made is worth saying, even where the nearest value is past a limit.
  const value = exact.ideas.length > 0 ? target : catchRefusal(() => solver.nearest(given, target));
  if (value === undefined || isRefusal(value)) return exact;
  const found = value === target ? exact : solver.ideas(given, value);
  return { ...found, value, ideas: found.ideas.toSorted((a, b) => a.effort - b.effort) };
}

export function pageOfIdeas({ page, ...question }: IdeasQuestion): Promise<PageOfIdeas | Refusal> {
  const { rules, target, ...given } = question;
  return withSolver(rules, (solver) => {
    const key = JSON.stringify(question);
    if (latest?.key !== key) latest = { key, solved: solve(solver, given, target) };
    const { ideas, ...rest } = latest.solved;
    const skipped = page * IDEAS_PER_PAGE;
    const shown = ideas.slice(skipped, skipped + IDEAS_PER_PAGE).map(({ expression }) => expression);
    return {
      ...rest,
      target,
      total: ideas.length,
      skipped,
      ideas: shown.map((idea) => solver.arrange?.(idea) ?? idea),
    };
  });
}

export interface TargetsMade {
  readonly range: Range;
  /** The fewest tiles for each target that can be made. */
  readonly fewest: Readonly<Record<number, number>>;
}

export function targetsMade({ rules, from, to, ...given }: TargetsQuestion): Promise<TargetsMade | Refusal> {
  return withSolver(rules, (solver) => {
    const range = { from, to };
    const rows = solver.targets(given, range);
    return { range, fewest: Object.fromEntries(rows.map(({ target, fewest }) => [target, fewest])) };
  });
}
