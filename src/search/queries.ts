/** What can be asked about `+ − × ÷` on some tiles, with solutions counted as ideas. Each throws a `RefusalError`. */
import type { Expression } from '../math/expression.ts';
import { orThrow, RefusalError, refuse } from '../math/refusal.ts';
import { rangeFault, tilesFault } from './limits.ts';
import { withResidues } from './residues.ts';
import { withScratch } from './scratch.ts';
import { type Scope, Search } from './search.ts';
import { sweep } from './sweep.ts';
import { Tables } from './tables.ts';

/** With `whole` steps every tile and result is a positive whole number. `any` adds fractions, zero and negatives. */
export type StepRules = { readonly allTiles: boolean } & (
  | { readonly steps: 'whole'; readonly identities: boolean }
  | { readonly steps: 'any'; readonly identities: true }
);

export interface Reachable {
  readonly target: number;
  /** The fewest tiles that make it. */
  readonly fewest: number;
}

/** Targets that a sweep left open, and that are then searched for one by one. */
const MAX_LEFT_OPEN = 50;

/** One expression for each idea that makes the target, in its plainest form. Those with fewer tiles come first. */
export function findIdeas(tiles: readonly number[], target: number, rules: StepRules): Expression[] {
  const scope = scopeOf(tiles, [target], rules, 'unsigned');
  if (rules.steps === 'whole' && target < 0) return [];
  return Search.open(scope, (search) => search.ideas(target, fewestAllowed(tiles, rules)));
}

/**
 * The whole value nearest to the target that can be made: of two, the one with fewer tiles, and then the lower.
 * There is none only if the rules leave the tiles no whole value at all.
 */
export function nearestValue(tiles: readonly number[], target: number, rules: StepRules): Reachable | undefined {
  return withTables(scopeOf(tiles, [target], rules, 'signed'), (tables) => {
    let nearest: Reachable | undefined;
    let distance = Number.POSITIVE_INFINITY;
    const visit = (value: number, fewest: number): void => {
      const away = Math.abs(value - target);
      if (away > distance || (away === distance && nearest && (fewest > nearest.fewest || value >= nearest.target)))
        return;
      nearest = { target: value + 0, fewest };
      distance = away;
    };
    const wantsMore = (): boolean => distance > 0;
    for (let count = fewestAllowed(tiles, rules); count <= tiles.length && wantsMore(); count++) {
      if (!sweep(tables, count, { visit, wantsMore }) && wantsMore())
        tooManyValues('Ask for a target that they can make');
    }
    return nearest;
  });
}

/** The targets of a range that can be made, from the lowest up. */
export function reachableTargets(tiles: readonly number[], from: number, to: number, rules: StepRules): Reachable[] {
  const scope = scopeOf(tiles, [from, to], rules, from < 0 ? 'signed' : 'unsigned');
  orThrow(rangeFault(from, to));
  return withTables(scope, (tables) => {
    const fewest = new Uint8Array(to - from + 1);
    let open = rules.steps === 'whole' ? to - Math.max(from, 1) + 1 : fewest.length;
    const visit = (value: number, count: number): void => {
      if (value < from || value > to || fewest[value - from] !== 0) return;
      fewest[value - from] = count;
      open--;
    };
    const wantsMore = (): boolean => open > 0;
    for (let count = fewestAllowed(tiles, rules); count <= tiles.length && wantsMore(); count++) {
      if (sweep(tables, count, { visit, wantsMore }) || !wantsMore()) continue;
      if (open > MAX_LEFT_OPEN) tooManyValues('Ask for a shorter range');
      Search.open({ ...scope, maxTiles: count, targetCount: open }, (search) => {
        for (let target = from; target <= to; target++) {
          if (fewest[target - from] === 0 && search.canMake(target, count)) visit(target, count);
        }
      });
    }
    const rows: Reachable[] = [];
    for (let at = 0; at < fewest.length; at++) if (fewest[at] > 0) rows.push({ target: from + at, fewest: fewest[at] });
    return rows;
  });
}

function scopeOf(
  tiles: readonly number[],
  targets: readonly number[],
  { steps, identities }: StepRules,
  anySteps: 'signed' | 'unsigned',
): Scope {
  for (const target of targets) orThrow(tilesFault(tiles, target));
  return {
    tiles: tiles.toSorted((a, b) => a - b),
    operators: 'basic',
    steps: steps === 'whole' ? steps : anySteps,
    identities,
    twinsAlike: true,
    maxTiles: tiles.length,
  };
}

function fewestAllowed(tiles: readonly number[], { allTiles }: StepRules): number {
  return allTiles ? tiles.length : 1;
}

function withTables<Result>(scope: Scope, use: (tables: Tables) => Result): Result {
  return withResidues((field) => withScratch(() => use(new Tables(scope, field))));
}

function tooManyValues(advice: string): never {
  throw new RefusalError(refuse('limit', `These tiles make too many values to go through them all. ${advice}`));
}
