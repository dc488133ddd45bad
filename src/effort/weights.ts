/** Fitted to people's times on the 24 game by `scripts/fit-effort.ts`, which prints this table. */
export const FITTED_WEIGHTS = {
  subtract: 0.84,
  multiply: 2,
  divide: 2.33,
  idle: 0.9,
  sum: 0.46,
  term: 0.25,
  addend: 0.44,
  spentFactor: 0.15,
  mixed: 0.65,
  bracket: 0.29,
  fraction: 0.95,
  offTarget: 0.28,
  variety: 1.13,
  decoy: 0.15,
};

/** Set by judgment, since four small cards and `+ − × ÷` cannot measure them. docs/effort.md gives the reasons. */
export const REASONED_WEIGHTS = {
  step: 1,
  size: 0.05,
  carry: 0.3,
  longhand: 1,
  denominator: 1.5,
  overshoot: 0.5,
  negative: 2,
  modulo: 4,
  power: 2.5,
  root: 2,
  factorial: 2.5,
};

export type Weights = Readonly<typeof FITTED_WEIGHTS & typeof REASONED_WEIGHTS>;

export const WEIGHTS: Weights = { ...FITTED_WEIGHTS, ...REASONED_WEIGHTS };
