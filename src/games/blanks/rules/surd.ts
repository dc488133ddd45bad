import type { Operator } from '../../../math/expression.ts';
import * as Q from '../../../math/rational.ts';

/** `coefficient × √radicand`. The radicand has no square factor, and is 1 in a rational term. */
export interface Term {
  readonly coefficient: Q.Rational;
  readonly radicand: bigint;
}

/** A number such as `1 + 2√3`, held exactly: unlike terms, smallest radicand first. Zero has none. */
export type Surd = readonly Term[];

// Past these an exact form is no help to a reader, so none is kept.
const MAX_TERMS = 4;
const MAX_PART = 10n ** 30n;
const MAX_RADICAND = 10n ** 9n;
const MAX_EXPONENT = 200n;

export function surdOf(coefficient: Q.Rational, radicand = 1n): Surd {
  return Q.isZero(coefficient) ? [] : [{ coefficient, radicand }];
}

export function rationalOf(surd: Surd): Q.Rational | undefined {
  return surd.every(({ radicand }) => radicand === 1n) ? (surd[0]?.coefficient ?? Q.ZERO) : undefined;
}

function isShort({ coefficient, radicand }: Term): boolean {
  return Q.magnitude(coefficient.numerator) * coefficient.denominator * radicand < MAX_PART;
}

function sum(terms: readonly Term[]): Surd | undefined {
  if (terms.length === 1) return isShort(terms[0]) ? terms : undefined;
  const like = new Map<bigint, Q.Rational>();
  for (const { coefficient, radicand } of terms) like.set(radicand, Q.add(like.get(radicand) ?? Q.ZERO, coefficient));
  const surd = [...like]
    .flatMap(([radicand, coefficient]) => surdOf(coefficient, radicand))
    .sort((a, b) => Number(a.radicand - b.radicand));
  return surd.length <= MAX_TERMS && surd.every(isShort) ? surd : undefined;
}

function negate(surd: Surd): Surd {
  return surd.map(({ coefficient, radicand }) => ({ coefficient: Q.negate(coefficient), radicand }));
}

function multiply(left: Surd | undefined, right: Surd | undefined): Surd | undefined {
  const times = (a: Term, b: Term): Term => {
    const shared = Q.gcd(a.radicand, b.radicand);
    const coefficient = Q.multiply(Q.multiply(a.coefficient, b.coefficient), Q.integer(shared));
    return { coefficient, radicand: (a.radicand * b.radicand) / shared ** 2n };
  };
  return left && right && sum(left.flatMap((a) => right.map((b) => times(a, b))));
}

/** By the conjugate, which clears the roots from one or two terms. */
function reciprocal(surd: Surd): Surd | undefined {
  const conjugate = [...surd.slice(0, 1), ...negate(surd.slice(1))];
  const product = multiply(surd, conjugate);
  const norm = product && rationalOf(product);
  return norm && !Q.isZero(norm) ? multiply(conjugate, surdOf(Q.reciprocal(norm))) : undefined;
}

function power(base: Surd, raised: Surd): Surd | undefined {
  const exponent = rationalOf(raised);
  if (!exponent || !Q.isInteger(exponent) || Q.magnitude(exponent.numerator) > MAX_EXPONENT) return undefined;
  const factor = exponent.numerator < 0n ? reciprocal(base) : base;
  let result: Surd | undefined = surdOf(Q.ONE);
  for (let left = Q.magnitude(exponent.numerator); left > 0n; left--) result = multiply(result, factor);
  return result;
}

function root(surd: Surd): Surd | undefined {
  const square = rationalOf(surd);
  if (!square || square.numerator < 0n || square.numerator * square.denominator > MAX_RADICAND) return undefined;
  const whole = Number(square.numerator * square.denominator);
  let outside = Math.floor(Math.sqrt(whole));
  while (outside > 1 && whole % outside ** 2 !== 0) outside--;
  return outside === 0 ? [] : surdOf(Q.fraction(BigInt(outside), square.denominator), BigInt(whole / outside ** 2));
}

const STEPS: Partial<Record<Operator, (left: Surd, right: Surd) => Surd | undefined>> = {
  add: (left, right) => sum([...left, ...right]),
  subtract: (left, right) => sum([...left, ...negate(right)]),
  divide: (left, right) => multiply(left, reciprocal(right)),
  multiply,
  negate,
  power,
  root,
};

/** Nothing when the result has no short form of this kind, like `√(1 + √2)`. */
export function applyToSurds(operator: Operator, left: Surd, right: Surd): Surd | undefined {
  return STEPS[operator]?.(left, right);
}

/** `1 − 3√2/4` */
export function printSurd(surd: Surd): string {
  const terms = surd.map(({ coefficient, radicand }) => {
    const [top, bottom] = Q.toText(coefficient).replace('-', '−').split('/');
    const multiple = radicand === 1n ? top : `${top.replace(/^(−?)1$/, '$1')}√${radicand}`;
    return bottom ? `${multiple}/${bottom}` : multiple;
  });
  return terms.join(' + ').replaceAll('+ −', '− ') || '0';
}
