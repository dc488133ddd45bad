/** What can be asked about `+ − × ÷` on some tiles, with solutions counted as ideas. Each throws a `RefusalError`. */

import { type BareId, message } from '../core/message.ts';
import { orThrow, RefusalError, refuse } from '../core/refusal.ts';
import type { Expression } from '../math/expression.ts';
import { rangeFault, tilesFault } from './limits.ts';
import { withMemory } from './memory.ts';
import { withResidues } from './residues.ts';
import { type Scope, Search } from './search.ts';
import { sweep, wantsMore } from './sweep.ts';
import { Tables } from './tables.ts';
import { Nearest, type Reachable, Targets } from './wishes.ts';

export type { Reachable };

/** With `whole` steps every tile and result is a positive whole number. `any` adds fractions, zero and negatives. */
export type StepRules = { readonly allTiles: boolean } & (
  | { readonly steps: 'whole'; readonly identities: boolean }
  | { readonly steps: 'any'; readonly identities: true }
);

/** Targets that a sweep left open, and that are then searched for one by one. */
const MAX_LEFT_OPEN = 20;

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
    const nearest = new Nearest(target);
    for (let count = fewestAllowed(tiles, rules); count <= tiles.length && wantsMore(nearest); count++) {
      if (!sweep(tables, count, nearest) && wantsMore(nearest)) tooManyValues('search.tooManyForNearest');
    }
    return nearest.found;
  });
}

/** The targets of a range that can be made, from the lowest up. */
export function reachableTargets(tiles: readonly number[], from: number, to: number, rules: StepRules): Reachable[] {
  const scope = scopeOf(tiles, [from, to], rules, from < 0 ? 'signed' : 'unsigned');
  orThrow(rangeFault(from, to));
  return withTables(scope, (tables) => {
    const targets = new Targets(rules.steps === 'whole' ? Math.max(from, 1) : from, to);
    for (let count = fewestAllowed(tiles, rules); count <= tiles.length && wantsMore(targets); count++) {
      if (sweep(tables, count, targets) || !wantsMore(targets)) continue;
      const missing = targets.missing();
      if (missing.length > MAX_LEFT_OPEN) tooManyValues('search.tooManyForRange');
      Search.open({ ...scope, maxTiles: count }, (search) => {
        for (const target of missing) if (search.canMake(target, count)) targets.take(target, count);
      });
    }
    return targets.found();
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
  return withResidues((field) => withMemory(() => use(new Tables(scope, field))));
}

function tooManyValues(reason: BareId): never {
  throw new RefusalError(refuse('limit', message(reason)));
}
