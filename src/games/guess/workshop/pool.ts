import { groupBy } from '../../../core/lists.ts';
import { message, type Text } from '../../../core/message.ts';
import type { Random } from '../../../core/random.ts';
import { orThrow } from '../../../core/refusal.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { integer, isInteger, type Rational, toText } from '../../../math/rational.ts';
import type { GuessLevel, GuessPuzzle } from '../puzzle.ts';
import { CELL_COUNTS, type Cells, DIGITS, GUESS_OPERATORS, identityIn, keyOf, type Line } from '../rules/line.ts';
import { type Suspect, suspectOf } from './suspects.ts';

/** The pool holds the targets that more equations than this reach. */
const POOL_THRESHOLD = 10;
/** A daily puzzle's target has at least this many answers, not counting rearrangements. */
const MIN_ANSWERS = 3;

/** What a player knows at the start. */
export type Goal = Pick<GuessPuzzle, 'level' | 'target'>;

/** All of a line but its last step. Long has 600,000 lines, too many to list, but only 15,000 stems. */
interface Stem {
  readonly cells: Cells;
  /** For each whole number, the last steps that reach it from here. */
  readonly endings: ReadonlyMap<number, readonly Cells[]>;
}

/** Every step that does not divide by zero. */
const STEPS = GUESS_OPERATORS.flatMap((operator) => {
  const { symbol, exact } = OPERATORS[operator];
  return DIGITS.filter((digit) => operator !== 'divide' || digit !== '0').map((digit) => ({
    cells: symbol + digit,
    from: (value: Rational): Rational => orThrow(exact(value, integer(Number(digit)))),
  }));
});

const stemsByLevel = new Map<GuessLevel, readonly Stem[]>();
const endingsByValue = new Map<string, Stem['endings']>();
const equationsByTarget = new Map<string, readonly Cells[]>();
const answersByTarget = new Map<string, readonly (readonly Cells[])[]>();
const suspectsByTarget = new Map<string, readonly Suspect[]>();
const answerKeysByLine = new Map<Cells, string>();

function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

function linesOf(length: number): Line[] {
  if (length === 1) return DIGITS.map((cells) => ({ cells, value: integer(Number(cells)) }));
  return linesOf(length - 2).flatMap(({ cells, value }) =>
    STEPS.map((step) => ({ cells: cells + step.cells, value: step.from(value) })),
  );
}

function endingsFrom(start: Rational): Stem['endings'] {
  const endings = new Map<number, Cells[]>();
  for (const { cells, from } of STEPS) {
    const value = from(start);
    if (isInteger(value)) remembered(endings, Number(value.numerator), () => []).push(cells);
  }
  return endings;
}

function stemsOf(level: GuessLevel): readonly Stem[] {
  return remembered(stemsByLevel, level, () =>
    linesOf(CELL_COUNTS[level] - 2).map(({ cells, value }) => ({
      cells,
      endings: remembered(endingsByValue, toText(value), () => endingsFrom(value)),
    })),
  );
}

/** How many lines do not divide by zero. */
export function guessCount(level: GuessLevel): number {
  return stemsOf(level).length * STEPS.length;
}

export function allGuesses(level: GuessLevel): Cells[] {
  return stemsOf(level).flatMap((stem) => STEPS.map(({ cells }) => stem.cells + cells));
}

/** Any of `allGuesses`, without listing them. */
export function randomGuess(level: GuessLevel, random: Random): Cells {
  const index = random.between(0, guessCount(level) - 1);
  return stemsOf(level)[Math.floor(index / STEPS.length)].cells + STEPS[index % STEPS.length].cells;
}

export function equationsFor({ level, target }: Goal): readonly Cells[] {
  return remembered(equationsByTarget, `${level} ${target}`, () =>
    stemsOf(level)
      .filter(({ endings }) => endings.has(target))
      .flatMap(({ cells, endings }) => endings.get(target)?.map((ending) => cells + ending) ?? []),
  );
}

/** The pool's targets, lowest first, with the number of equations that reach each. */
export function guessPool(level: GuessLevel): { target: number; equations: number }[] {
  const counts = new Map<number, number>();
  for (const [endings, stems] of groupBy(stemsOf(level), (stem) => stem.endings)) {
    for (const [target, { length }] of endings) counts.set(target, (counts.get(target) ?? 0) + length * stems.length);
  }
  return [...counts]
    .map(([target, equations]) => ({ target, equations }))
    .filter(({ equations }) => equations > POOL_THRESHOLD)
    .sort((a, b) => a.target - b.target);
}

export function groupRearrangements(lines: readonly Cells[]): Cells[][] {
  return [...groupBy(lines, keyOf).values()];
}

/** Empty for a line with an identity, which is no answer. */
function answerKeyOf(cells: Cells): string {
  return remembered(answerKeysByLine, cells, () => (identityIn(cells) ? '' : keyOf(cells)));
}

/** The different answers among some equations, each as the list of its arrangements that have no identity. */
export function answersAmong(equations: readonly Cells[]): Cells[][] {
  return [...groupBy(equations.filter(answerKeyOf), answerKeyOf).values()];
}

export function answersFor(goal: Goal): readonly (readonly Cells[])[] {
  return remembered(answersByTarget, `${goal.level} ${goal.target}`, () => answersAmong(equationsFor(goal)));
}

/** Every line that could be a daily puzzle's answer. */
export function suspectsFor(goal: Goal): readonly Suspect[] {
  return remembered(suspectsByTarget, `${goal.level} ${goal.target}`, () => answersFor(goal).flat().map(suspectOf));
}

/** Why a daily puzzle cannot have this target. Nothing if it can. */
export function targetFault(goal: Goal): Text | undefined {
  const { target } = goal;
  if (target <= 0) return message('guess.unfit.notPositive', { zero: 0 });
  const equations = equationsFor(goal);
  const { length } = equations;
  if (length <= POOL_THRESHOLD) {
    return message('guess.unfit.fewEquations', { threshold: POOL_THRESHOLD, target, count: length });
  }
  const answers = new Set<string>();
  for (const cells of equations) {
    if (answerKeyOf(cells) && answers.add(answerKeyOf(cells)).size === MIN_ANSWERS) return undefined;
  }
  return message('guess.unfit.fewAnswers', { least: MIN_ANSWERS, target, count: answers.size });
}
