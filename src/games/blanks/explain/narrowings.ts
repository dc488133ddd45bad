import type { Expression } from '../../../math/expression.ts';
import type { Filling } from '../rules/filling.ts';
import { compareQuantities, MASTER, type Quantity } from '../rules/quantity.ts';
import type { Surd } from '../rules/surd.ts';
import type { Entry, Table } from '../solver/tables.ts';
import { keepsTo, type LikeRoots, type Limit, type Narrowing, type Split } from './claims.ts';
import { calculate, divides, hasRoot, signOf, solveFor, squareOf, whole, wholeOf } from './numbers.ts';
import { fillingsOf, valuesIn } from './parts.ts';
import { isSum } from './splits.ts';

/** A split, with what is known of its operands. */
interface Situation {
  readonly split: Split;
  /** Every value that the part can take, smallest first. */
  readonly values: readonly Quantity[];
  readonly others: Table<Quantity>;
  readonly rivals: readonly Expression[];
  /** Any filling, to write a part's choices into. */
  readonly scratch: Filling;
}

/** A claim that holds, and the values of the part that it leaves. */
export interface Sieve {
  readonly claim: Narrowing;
  allows(value: Quantity): boolean;
}

const isWhole = (value: Quantity): boolean => wholeOf(value) !== undefined;
const isNotNegative = (value: Quantity): boolean => signOf(value) >= 0;

function largest({ split, values, rivals }: Situation): Sieve | undefined {
  if (rivals.length === 0) return undefined;
  const { operator, total } = split;
  const count = whole(rivals.length + 1);
  if (operator === 'add') {
    const bound = calculate('divide', total, count);
    return (
      bound && {
        claim: { kind: 'largest', split, rivals, bound },
        allows: (value) => compareQuantities(value, bound) >= 0,
      }
    );
  }
  if (!values.every(isNotNegative)) return undefined;
  const fallsShort = (value: Quantity): boolean => {
    const product = calculate('power', value, count);
    return !!product && compareQuantities(product, total) < 0;
  };
  const bound = values.findLast(fallsShort);
  return bound && { claim: { kind: 'largest', split, rivals, bound }, allows: (value) => !fallsShort(value) };
}

function range({ split, values, others, scratch }: Situation): Sieve | undefined {
  const { operator, isPartFirst, total } = split;
  if (!isSum(operator) && !(signOf(total) > 0 && values.every(isNotNegative))) return undefined;
  const counted = isSum(operator) ? others : others.filter(({ value }) => signOf(value) > 0);
  const limitAt = (entry: Entry<Quantity> | undefined): Limit | undefined => {
    const part = entry && solveFor(operator, isPartFirst, entry.value, total);
    if (!part?.exact || !entry?.value.exact) return undefined;
    const [filling] = fillingsOf(split.other, entry, scratch);
    return { other: entry.value, filling, part };
  };
  const [atLeast, atMost] = [limitAt(counted[0]), limitAt(counted.at(-1))];
  const isOtherPositive = others.every(({ value }) => signOf(value) > 0);
  const side = operator === 'add' || operator === 'multiply' ? -1 : 1;
  const allowedBy = (limit: Limit | undefined, by: 1 | -1): number =>
    values.filter((value) => keepsTo(value, limit, by)).length;
  // "Above 0" is easier to follow than "at least 1/25", and often rules out just as much.
  const atZero = isSum(operator) && isOtherPositive && solveFor(operator, isPartFirst, whole(0), total);
  const rough = atZero ? { other: whole(0), part: atZero } : undefined;
  const lower = rough && allowedBy(rough, side) === allowedBy(atLeast, side) ? rough : atLeast;
  const [low, high] = side === 1 ? [lower, atMost] : [atMost, lower];
  const least = allowedBy(low, 1) < values.length ? low : undefined;
  // That a whole factor is at most the product is better said as "a factor of".
  const isObvious =
    operator === 'multiply' &&
    [...values, ...valuesIn(others)].every(isWhole) &&
    high?.part &&
    MASTER.same(high.part, total);
  const most = !isObvious && allowedBy(high, -1) < values.length ? high : undefined;
  return {
    claim: { kind: 'range', split, least, most, isWhole: values.every(isWhole), isOtherPositive },
    allows: (value) => keepsTo(value, least, 1) && keepsTo(value, most, -1),
  };
}

function divisibility({ split, values, others }: Situation): Sieve | undefined {
  const { operator, isPartFirst } = split;
  const total = wholeOf(split.total);
  if (!total || !values.every(isWhole) || !valuesIn(others).every(isWhole)) return undefined;
  if (operator === 'multiply' || (operator === 'power' && isPartFirst && total !== 1n)) {
    return { claim: { kind: 'factor', split }, allows: (value) => divides(wholeOf(value), total) };
  }
  if (operator !== 'divide' || !isPartFirst) return undefined;
  return { claim: { kind: 'multiple', split }, allows: (value) => divides(total, wholeOf(value)) };
}

function squares({ split, values, others }: Situation): Sieve | undefined {
  const underRoot = (value: Quantity): bigint | undefined => {
    const square = isNotNegative(value) ? squareOf(value) : undefined;
    return square && wholeOf(square);
  };
  const total = underRoot(split.total);
  if (split.operator !== 'multiply' || !total) return undefined;
  const all = [...values, ...valuesIn(others)];
  if (!all.some(hasRoot) || all.some((value) => underRoot(value) === undefined)) return undefined;
  return { claim: { kind: 'squares', split }, allows: (value) => divides(underRoot(value), total) };
}

/** The radicands that the part may have, and why. */
function possibleRoots(
  { operator }: Split,
  total: Surd,
  parts: readonly Surd[],
  others: readonly Surd[],
): [LikeRoots['reason'], bigint[]] | undefined {
  const isSingle = (surd: Surd): boolean => surd.length <= 1;
  const radicandsOf = (surd: Surd): bigint[] => surd.map(({ radicand }) => radicand);
  if (!isSum(operator)) {
    const applies = operator !== 'power' && `${radicandsOf(total)}` === '1' && parts.every(isSingle);
    const own = new Set(radicandsOf(parts.flat()));
    const partners = radicandsOf(others.filter(isSingle).flat()).filter((radicand) => own.has(radicand));
    return applies ? ['unpaired', partners] : undefined;
  }
  const signed = (radicand: bigint, isPositive: boolean): bigint => (isPositive ? radicand : -radicand);
  const own = new Set(parts.flat().map(({ radicand, coefficient }) => signed(radicand, coefficient.numerator > 0n)));
  const canceling = others
    .flat()
    .filter(({ radicand, coefficient }) =>
      own.has(signed(radicand, coefficient.numerator > 0n !== (operator === 'add'))),
    );
  const allowed = radicandsOf([...total, ...canceling]);
  const areSingle = total.length === 1 && parts.every(isSingle) && others.every(isSingle);
  return areSingle && new Set(allowed).size > 1 ? ['single', radicandsOf(total)] : ['uncanceled', allowed];
}

function likeRoots({ split, values, others }: Situation): Sieve | undefined {
  const all = [...values, ...valuesIn(others), split.total];
  if (!values.some(hasRoot) || all.some(({ exact }) => !exact)) return undefined;
  const surds = all.map(({ exact = [] }) => exact);
  const found = possibleRoots(
    split,
    surds[surds.length - 1],
    surds.slice(0, values.length),
    surds.slice(values.length, -1),
  );
  if (!found || found[1].length === 0) return undefined;
  const radicands = [...new Set(found[1])].sort((a, b) => Number(a - b));
  return {
    claim: { kind: 'like-roots', split, radicands, reason: found[0] },
    allows: ({ exact = [] }) => exact.every(({ radicand }) => radicands.includes(radicand)),
  };
}

/** Every claim that can be made about the part, in the order in which an argument would make them. */
export function sievesFor(situation: Situation): Sieve[] {
  return [squares, likeRoots, largest, range, divisibility].flatMap((propose) => propose(situation) ?? []);
}

/** Whether the two operands give the split's total. */
export function givesTotal({ operator, isPartFirst, total }: Split, part: Quantity, other: Quantity): boolean {
  const result = isPartFirst ? calculate(operator, part, other) : calculate(operator, other, part);
  return !!result && MASTER.same(result, total);
}
