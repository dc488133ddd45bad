import type { Operator } from '../math/expression.ts';
import { IDENTITIES } from '../math/identities.ts';
import { bulkOf, carriesOf, denominatorOf, doublingsBeyond, isFactorOf, piecesOf } from './numbers.ts';
import type { Weights } from './weights.ts';

export type ReasonCode = Exclude<keyof Weights, 'variety' | 'decoy'>;

export interface Reason {
  readonly code: ReasonCode;
  readonly cost: number;
}

/** Where an operand comes from: the board, the same sum or product so far, or a working of another kind. */
export type Origin = 'tile' | 'chain' | 'aside';

/** One step, on magnitudes. `right` is 0 and a tile for a unary operator. */
export interface Move {
  readonly operator: Exclude<Operator, 'negate'>;
  readonly left: number;
  readonly right: number;
  readonly result: number;
  readonly leftOrigin: Origin;
  readonly rightOrigin: Origin;
}

/** People's times show no cost for carries or partial products in sums and products up to here. */
const KNOWN_FACTS_END = 100;
/** Results up to here, or up to twice the target, are not felt to overshoot. */
const FAMILIAR_END = 150;
/** The cost of a fraction was measured on denominators of about this size and less. */
const FAMILIAR_DENOMINATORS_END = 8;

export function isIdentity({ operator, left, right }: Move): boolean {
  for (const { operand, value } of IDENTITIES[operator]) if ((operand ? right : left) === value) return true;
  return false;
}

export function hasFraction({ left, right, result }: Move): boolean {
  return !(Number.isInteger(left) && Number.isInteger(right) && Number.isInteger(result));
}

/** Prices steps toward one target. Each cost is a weight times an amount, and none is below zero. */
export class StepPricer {
  private readonly weights: Weights;
  private readonly target: number;
  private total = 0;
  private reasons: Reason[] | undefined;

  constructor(weights: Weights, target: number) {
    this.weights = weights;
    this.target = target;
  }

  /** The cost of a step. Its parts are added to `reasons`. */
  price(move: Move, reasons?: Reason[]): number {
    const { operator, left, right } = move;
    this.total = 0;
    this.reasons = reasons;
    this.charge('step', this.weights.step);
    const cancels = left === right && (operator === 'subtract' || operator === 'divide');
    if (cancels || ((left <= 2 || right <= 1) && isIdentity(move))) {
      this.charge('idle', this.weights.idle);
      return this.total;
    }
    if (operator === 'add' || operator === 'subtract') this.chargeSum(move);
    else {
      if (operator === 'multiply' || operator === 'divide') this.chargeProduct(move);
      else this.chargeAdvanced(move, operator);
      const hidden =
        (move.leftOrigin === 'aside' ? bulkOf(left) : 0) + (move.rightOrigin === 'aside' ? bulkOf(right) : 0);
      this.charge('bracket', this.weights.bracket * hidden);
    }
    if (hasFraction(move)) this.chargeFraction(move);
    if (move.result !== this.target) this.chargeWaypoint(move.result);
    return this.total;
  }

  private charge(code: ReasonCode, cost: number): void {
    this.total += cost;
    if (this.reasons && cost > 0) this.reasons.push({ code, cost });
  }

  private chargeSum({ operator, left, right, result, leftOrigin, rightOrigin }: Move): void {
    const { weights } = this;
    const adds = operator === 'add';
    const lesser = Math.min(left, right);
    // A subtraction is the same fact as the addition of its two smaller numbers.
    const other = adds ? Math.max(left, right) : result;
    if (adds) this.charge('addend', weights.addend * bulkOf(lesser));
    else this.charge('subtract', weights.subtract);
    if (lesser !== 1 && left !== right) {
      this.charge('sum', weights.sum);
      this.charge('term', weights.term * bulkOf(Math.min(lesser, other)));
      if (lesser + other > KNOWN_FACTS_END) this.charge('carry', weights.carry * carriesOf(lesser, other));
    }
    this.charge('mixed', weights.mixed * (Number(leftOrigin === 'aside') + Number(rightOrigin === 'aside')));
    const spent = Number(this.isFactorTile(left, leftOrigin)) + Number(this.isFactorTile(right, rightOrigin));
    this.charge('spentFactor', weights.spentFactor * spent);
  }

  private isFactorTile(value: number, origin: Origin): boolean {
    return origin === 'tile' && value > 2 && isFactorOf(this.target, value);
  }

  private chargeProduct({ operator, left, right, result }: Move): void {
    if (operator === 'multiply') this.charge('multiply', this.weights.multiply);
    else this.charge('divide', this.weights.divide);
    this.chargeLonghand(operator === 'multiply' ? left : result, right);
  }

  /** The partial products beyond the first. Doubling needs none. */
  private chargeLonghand(first: number, second: number): void {
    if (first * second > KNOWN_FACTS_END && first !== 2 && second !== 2) {
      this.charge('longhand', this.weights.longhand * (piecesOf(first) * piecesOf(second) - 1));
    }
  }

  private chargeAdvanced({ left, right, result }: Move, operator: 'modulo' | 'power' | 'root' | 'factorial'): void {
    this.charge(operator, this.weights[operator]);
    if (operator === 'modulo') this.chargeLonghand(Math.floor(left / right), right);
    else if (operator === 'root') this.chargeLonghand(result, result);
    else if (operator === 'power') this.chargeLonghand(result / (left || 1), left);
  }

  private chargeFraction({ left, right, result }: Move): void {
    const denominator = Math.max(denominatorOf(left), denominatorOf(right), denominatorOf(result));
    this.charge('fraction', this.weights.fraction);
    this.charge('denominator', this.weights.denominator * doublingsBeyond(FAMILIAR_DENOMINATORS_END, denominator));
  }

  /** A result on the way has to be thought of, and then held in mind. */
  private chargeWaypoint(result: number): void {
    const { weights, target } = this;
    this.charge('size', weights.size * bulkOf(result));
    if (!isFactorOf(target, result)) this.charge('offTarget', weights.offTarget);
    this.charge('overshoot', weights.overshoot * doublingsBeyond(Math.max(FAMILIAR_END, 2 * target), result));
  }
}
