import { isRefusal } from '../../../core/refusal.ts';
import { evaluate } from '../../../math/evaluate.ts';
import type { Expression } from '../../../math/expression.ts';
import { type Filling, keyMaker } from '../rules/filling.ts';
import { arithmeticOf, compareQuantities, MASTER, type Quantity } from '../rules/quantity.ts';
import { calculatorOf, type Template } from '../rules/template.ts';
import { enumerate, enumerateHits } from '../workshop/enumerate.ts';
import {
  type Cases,
  type Claim,
  type Conclusion,
  type Goal,
  keepsTo,
  type Largest,
  type Limit,
  type Narrowing,
  type Range,
  type Split,
} from './claims.ts';
import { calculate, divides, signOf, squareOf, whole, wholeOf } from './numbers.ts';

/**
 * Tests each claim against the plain enumeration, using neither the solver nor the reasoning that made the claims.
 * Gives the first claim that fails, or nothing if all hold.
 */
export function firstFalseClaim(template: Template, claims: readonly Claim[]): Claim | undefined {
  const checker = new Checker(template);
  return claims.find((claim) => !checker.holds(claim));
}

function isSame(a: Quantity | undefined, b: Quantity | undefined): boolean {
  return !!a && !!b && MASTER.same(a, b);
}

function areSameSets(a: readonly string[], b: readonly string[]): boolean {
  return new Set(a).size === new Set(b).size && new Set([...a, ...b]).size === new Set(a).size;
}

function resultOf({ operator, isPartFirst }: Split, part?: Quantity, other?: Quantity): Quantity | undefined {
  return part && other && (isPartFirst ? calculate(operator, part, other) : calculate(operator, other, part));
}

/** What a claim says about the value of its part. */
function permits(claim: Narrowing, value: Quantity): boolean {
  const { total, operator } = claim.split;
  switch (claim.kind) {
    case 'largest':
      return compareQuantities(value, claim.bound) >= (operator === 'add' ? 0 : 1);
    case 'range':
      return keepsTo(value, claim.least, 1) && keepsTo(value, claim.most, -1);
    case 'factor':
      return divides(wholeOf(value), wholeOf(total));
    case 'multiple':
      return divides(wholeOf(total), wholeOf(value));
    case 'squares':
      return divides(wholeSquareOf(value), wholeSquareOf(total));
    case 'like-roots':
      return !!value.exact?.every(({ radicand }) => claim.radicands.includes(radicand));
  }
}

function wholeSquareOf(value: Quantity): bigint | undefined {
  const square = squareOf(value);
  return square && wholeOf(square);
}

class Checker {
  private readonly template: Template;
  private readonly keyOf: (filling: Filling) => string;
  private readonly everyHit: readonly Filling[];
  private readonly narrowings: Narrowing[] = [];
  private readonly values = new Map<Expression, Quantity[]>();
  private readonly identify = MASTER.identifier();
  /** The hits in the order that the argument has chosen, if it has chosen one. */
  private hits: readonly Filling[];

  constructor(template: Template) {
    this.template = template;
    this.keyOf = keyMaker(template);
    this.everyHit = enumerateHits(template);
    this.hits = this.everyHit;
  }

  holds(claim: Claim): boolean {
    if ('split' in claim && !this.isTrueSplit(claim.split)) return false;
    switch (claim.kind) {
      case 'undo': {
        const { split, value } = claim;
        const [constant, ...more] = this.valuesOf(split.other);
        const isUndone = more.length === 0 && isSame(resultOf(split, value, constant), split.total);
        return isUndone && this.isMet({ expression: split.part, total: value });
      }
      case 'unroot':
        return isSame(squareOf(claim.from.total), claim.to.total) && this.isMet(claim.from) && this.isMet(claim.to);
      case 'cases':
        return this.coversAll(claim);
      case 'search':
        return claim.fillings === this.template.keypad.length ** this.template.blanks;
      case 'conclusion':
        return this.isComplete(claim);
      default:
        this.narrowings.push(claim);
        return this.hasTruePremise(claim) && this.inEveryHit(claim.split.part, (value) => permits(claim, value));
    }
  }

  private valueAt(part: Expression, filling: Filling): Quantity | undefined {
    const blanks = filling.map((place) => this.template.keypad[place].quantity);
    const value = evaluate(part, arithmeticOf(calculatorOf(this.template), blanks));
    return isRefusal(value) ? undefined : value;
  }

  /** The different values of a part, smallest first. */
  private valuesOf(part: Expression): Quantity[] {
    const known = this.values.get(part);
    if (known) return known;
    const different = new Map<unknown, Quantity>();
    enumerate(this.template, part, (_, filling) => {
      const value = this.valueAt(part, filling);
      if (value) different.set(this.identify(value), value);
    });
    const values = [...different.values()].sort(compareQuantities);
    this.values.set(part, values);
    return values;
  }

  private inEveryHit(part: Expression, test: (value: Quantity) => boolean): boolean {
    return this.hits.every((hit) => {
      const value = this.valueAt(part, hit);
      return !!value && test(value);
    });
  }

  private isMet({ expression, total }: Goal): boolean {
    return this.inEveryHit(expression, (value) => isSame(value, total));
  }

  private isTrueSplit(split: Split): boolean {
    return this.hits.every((hit) =>
      isSame(resultOf(split, this.valueAt(split.part, hit), this.valueAt(split.other, hit)), split.total),
    );
  }

  private hasTruePremise(claim: Narrowing): boolean {
    const operands = [...this.valuesOf(claim.split.part), ...this.valuesOf(claim.split.other)];
    switch (claim.kind) {
      case 'largest':
        return this.takeLargest(claim);
      case 'range':
        return this.isTrueRange(claim);
      case 'factor':
      case 'multiple':
        return operands.every((value) => wholeOf(value) !== undefined);
      case 'squares':
        return operands.every((value) => signOf(value) >= 0 && wholeSquareOf(value) !== undefined);
      case 'like-roots':
        return this.isTrueOfRoots(claim.split, (value) => permits(claim, value));
    }
  }

  /** Keeps the hits in which the part is the largest. No solution may be lost by that. */
  private takeLargest({ split, rivals, bound }: Largest): boolean {
    this.hits = this.hits.filter((hit) => {
      const [own, ...theirs] = [split.part, ...rivals].map((part) => this.valueAt(part, hit));
      return theirs.every((value) => own && value && compareQuantities(own, value) >= 0);
    });
    const count = whole(rivals.length + 1);
    const repeated = calculate(split.operator === 'add' ? 'multiply' : 'power', bound, count);
    const isTrueBound = !!repeated && compareQuantities(repeated, split.total) === (split.operator === 'add' ? 0 : -1);
    return isTrueBound && areSameSets(this.hits.map(this.keyOf), this.everyHit.map(this.keyOf));
  }

  private isTrueRange({ split, least, most, isWhole, isOtherPositive }: Range): boolean {
    const { operator, part, other, total } = split;
    const positives = this.valuesOf(other).filter((value) => signOf(value) > 0);
    const counted = operator === 'add' || operator === 'subtract' ? this.valuesOf(other) : positives;
    const [atLeast, atMost] = operator === 'add' || operator === 'multiply' ? [most, least] : [least, most];
    const isReached = ({ other: value, filling }: Limit, end: Quantity | undefined): boolean =>
      !!filling && isSame(value, end) && isSame(this.valueAt(other, filling), end);
    const isBelowAll = (limit: Limit): boolean => !limit.filling && isOtherPositive && signOf(limit.other) === 0;
    return (
      (!atLeast || isReached(atLeast, counted[0]) || isBelowAll(atLeast)) &&
      (!atMost || isReached(atMost, counted.at(-1))) &&
      [least, most].every((limit) => !limit || isSame(resultOf(split, limit.part, limit.other), total)) &&
      isWhole === this.valuesOf(part).every((value) => wholeOf(value) !== undefined) &&
      isOtherPositive === (positives.length === this.valuesOf(other).length)
    );
  }

  /** No value that is ruled out gives the total with any value of the other operand. */
  private isTrueOfRoots(split: Split, isAllowed: (value: Quantity) => boolean): boolean {
    const ruledOut = this.valuesOf(split.part).filter((value) => !isAllowed(value));
    const others = this.valuesOf(split.other);
    return ruledOut.every((value) => others.every((other) => !isSame(resultOf(split, value, other), split.total)));
  }

  private coversAll({ split, cases }: Cases): boolean {
    const allowed = this.valuesOf(split.part).filter((value) =>
      this.narrowings.every((claim) => permits(claim, value)),
    );
    const identify = (value: Quantity): string => `${this.identify(value)}`;
    const tabled = cases.map(({ value }) => identify(value));
    if (tabled.length !== allowed.length || !areSameSets(tabled, allowed.map(identify))) return false;
    const seen = new Set<string>();
    return cases.every(({ value, partner, isPossible, solutions }) => {
      const hits = this.everyHit.filter((hit) => isSame(this.valueAt(split.part, hit), value));
      const fresh = hits.map(this.keyOf).filter((key) => !seen.has(key));
      for (const key of fresh) seen.add(key);
      const isTruePartner = !partner || isSame(resultOf(split, value, partner), split.total);
      return isTruePartner && isPossible === hits.length > 0 && this.standFor(solutions, fresh, hits);
    });
  }

  private isComplete({ solutions, hasRearrangements }: Conclusion): boolean {
    const { everyHit } = this;
    const isTrueNote = hasRearrangements === everyHit.length > solutions.length;
    return isTrueNote && this.standFor(solutions, everyHit.map(this.keyOf), everyHit);
  }

  /** The fillings are among `hits`, and there is exactly one of them for each key. */
  private standFor(fillings: readonly Filling[], keys: readonly string[], hits: readonly Filling[]): boolean {
    const written = new Set(hits.map(String));
    return (
      fillings.every((filling) => written.has(`${filling}`)) &&
      fillings.length === new Set(keys).size &&
      areSameSets(fillings.map(this.keyOf), keys)
    );
  }
}
