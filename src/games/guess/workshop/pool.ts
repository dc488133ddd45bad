import { groupBy } from '../../../core/lists.ts';
import { message, type Text } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { integer, isInteger, type Rational } from '../../../math/rational.ts';
import { type Cells, DIGITS, GUESS_OPERATORS, identityIn, keyOf, type Line } from '../rules/line.ts';

/** The pool holds the targets that more equations than this reach. */
const POOL_THRESHOLD = 10;
/** A daily puzzle's target has at least this many answers, not counting rearrangements. */
const MIN_ANSWERS = 3;

interface Catalog {
  readonly guesses: readonly Cells[];
  readonly byTarget: ReadonlyMap<number, readonly Cells[]>;
}

let catalog: Catalog | undefined;
const answersByTarget = new Map<number, readonly (readonly Cells[])[]>();

function buildCatalog(): Catalog {
  const digits = DIGITS.map((cells) => ({ cells, value: integer(Number(cells)) }));
  const extend = (left: Line): Line[] =>
    GUESS_OPERATORS.flatMap((operator) => {
      const { symbol, exact } = OPERATORS[operator];
      return digits
        .map((right) => ({ cells: [left.cells, right.cells].join(symbol), value: exact(left.value, right.value) }))
        .filter((line): line is { cells: Cells; value: Rational } => !isRefusal(line.value));
    });
  const lines = digits.flatMap(extend).flatMap(extend);
  const cellsOf = (some: readonly Line[]): Cells[] => some.map(({ cells }) => cells);
  const whole = lines.filter(({ value }) => isInteger(value));
  const targets = [...groupBy(whole, ({ value }) => Number(value.numerator))];
  return { guesses: cellsOf(lines), byTarget: new Map(targets.map(([target, some]) => [target, cellsOf(some)])) };
}

function wholeCatalog(): Catalog {
  catalog ??= buildCatalog();
  return catalog;
}

/** Every line that does not divide by zero. */
export function allGuesses(): readonly Cells[] {
  return wholeCatalog().guesses;
}

export function equationsFor(target: number): readonly Cells[] {
  return wholeCatalog().byTarget.get(target) ?? [];
}

/** The pool's targets, lowest first, with the number of equations that reach each. */
export function guessPool(): { target: number; equations: number }[] {
  return [...wholeCatalog().byTarget]
    .map(([target, { length }]) => ({ target, equations: length }))
    .filter(({ equations }) => equations > POOL_THRESHOLD)
    .sort((a, b) => a.target - b.target);
}

export function groupRearrangements(lines: readonly Cells[]): Cells[][] {
  return [...groupBy(lines, keyOf).values()];
}

/** A target's different answers, each as the list of its arrangements that have no identity. */
export function answersFor(target: number): readonly (readonly Cells[])[] {
  let answers = answersByTarget.get(target);
  if (!answers) {
    answers = groupRearrangements(equationsFor(target).filter((cells) => !identityIn(cells)));
    answersByTarget.set(target, answers);
  }
  return answers;
}

/** Why a daily puzzle cannot have this target. Nothing if it can. */
export function targetFault(target: number): Text | undefined {
  if (target <= 0) return message('guess.unfit.notPositive', { zero: 0 });
  const { length } = equationsFor(target);
  if (length <= POOL_THRESHOLD) {
    return message('guess.unfit.fewEquations', { threshold: POOL_THRESHOLD, target, count: length });
  }
  const answers = answersFor(target).length;
  return answers < MIN_ANSWERS
    ? message('guess.unfit.fewAnswers', { least: MIN_ANSWERS, target, count: answers })
    : undefined;
}

export function dailyTargets(): number[] {
  return guessPool()
    .map(({ target }) => target)
    .filter((target) => !targetFault(target));
}
