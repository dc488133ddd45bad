import type { Draft, Field, FieldName } from '../../game/fields.ts';

export const REACH_LEVELS = ['six', 'four'] as const;
export type ReachLevel = (typeof REACH_LEVELS)[number];

/** `countdown` takes any of the tiles, in positive whole steps. `24` takes all of them, in any steps. */
export type RuleSet = 'countdown' | '24';

export const RULE_SETS: Readonly<Record<ReachLevel, RuleSet>> = { six: 'countdown', four: '24' };

export interface ReachPuzzle {
  readonly game: 'reach';
  readonly level: ReachLevel;
  readonly tiles: readonly number[];
  readonly target: number;
}

/** What the rules and the solver need of a puzzle. */
export interface Round {
  readonly tiles: readonly number[];
  readonly target: number;
  readonly rules: RuleSet;
}

export function roundOf({ tiles, target, level }: ReachPuzzle): Round {
  return { tiles, target, rules: RULE_SETS[level] };
}

export const REACH_FIELDS = [
  { name: 'tiles', holds: 'list' },
  { name: 'target', holds: 'number' },
] as const satisfies readonly Field[];

export type ReachField = FieldName<typeof REACH_FIELDS>;
export type ReachDraft = Draft<ReachField>;
