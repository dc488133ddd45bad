import { message, type Text } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { evaluate, exactArithmetic } from '../../../math/evaluate.ts';
import { constant, type Expression, leavesOf, mapLeaves, operationsOf } from '../../../math/expression.ts';
import { FOUR_OPERATORS, OPERATORS, symbolsOf } from '../../../math/operators.ts';
import { parseSides } from '../../../math/parse.ts';
import { print, printValue, valueInBrief } from '../../../math/print.ts';
import { absolute, equals, integer, type Rational, subtract, toNumber } from '../../../math/rational.ts';
import type { Round } from '../puzzle.ts';
import { takeStep } from './steps.ts';

/** An expression that keeps to the rules, whatever it makes. */
export interface Reading {
  readonly expression: Expression;
  readonly value: Rational;
  /** For each of its numbers, left to right, the place among those that were at hand. */
  readonly places: readonly number[];
}

/** A reading that uses all that the rules ask for. */
export interface Answer extends Reading {
  /** How far it is from the target. */
  readonly away: number;
}

/** Countdown's points, from the target outward. */
export const BANDS = [
  { within: 0, points: 10 },
  { within: 5, points: 7 },
  { within: 10, points: 5 },
] as const;

/** Under the rules of the 24 game only the target itself counts. */
export function pointsFor({ rules }: Round, away: number): number {
  return rules === '24' && away > 0 ? 0 : (BANDS.find(({ within }) => away <= within)?.points ?? 0);
}

function placesOf(expression: Expression, atHand: readonly (Rational | undefined)[]): number[] | Refusal {
  const places: number[] = [];
  for (const leaf of leavesOf(expression)) {
    const value = exactArithmetic.leaf(leaf);
    const twins = atHand.flatMap((other, place) => (other && equals(other, value) ? place : []));
    const place = twins.find((twin) => !places.includes(twin));
    if (place === undefined) {
      const number = valueInBrief(value);
      return twins.length === 0
        ? refuse('unknown-tile', message('reach.unknownNumber', { number }), leaf.span)
        : refuse('tile-reused', message('reach.numberReused', { number, twins: twins.length }), leaf.span);
    }
    places.push(place);
  }
  return places;
}

/** Reads an expression of the numbers at hand. It may be equated to the target, or to its own value. */
export function read(
  { tiles, target, rules }: Round,
  text: string,
  atHand: readonly (Rational | undefined)[] = tiles.map((face) => integer(face)),
): Reading | Refusal {
  const sides = parseSides(text, { targetFirst: true });
  if (isRefusal(sides)) return sides;
  const foreign = operationsOf(sides.left).find(({ operator }) => !FOUR_OPERATORS.includes(operator));
  if (foreign) {
    const signs = { allowed: symbolsOf(FOUR_OPERATORS), sign: OPERATORS[foreign.operator].symbol };
    return refuse('operator', message('reach.foreignOperator', signs), foreign.span);
  }
  const places = placesOf(sides.left, atHand);
  if (isRefusal(places)) return places;
  const value = evaluate(sides.left, { ...exactArithmetic, apply: (...step) => takeStep(rules, ...step) });
  if (isRefusal(value)) return value;
  const stated = sides.right && print(sides.right);
  if (stated && ![printValue(value), print(constant(target))].includes(stated.replace(' ÷ ', '/'))) {
    return refuse('wrong-value', wrongValue(value, stated), sides.right?.span);
  }
  return { expression: mapLeaves(sides.left, (leaf) => leaf, 'drop'), value, places };
}

export function wrongValue(value: Rational, wanted: string): Text {
  return message('reach.wrongValue', { value: valueInBrief(value), wanted });
}

export function readAnswer(round: Round, text: string): Answer | Refusal {
  const reading = read(round, text);
  if (isRefusal(reading)) return reading;
  const { tiles, target, rules } = round;
  const unused = tiles.length - reading.places.length;
  if (rules === '24' && unused > 0) return refuse('tiles-unused', message('reach.numbersUnused', { unused }));
  if (rules === 'countdown' && reading.value.numerator === 0n) {
    return refuse('not-positive', message('reach.notPositive', { step: print(reading.expression), zero: 0 }));
  }
  return { ...reading, away: toNumber(absolute(subtract(reading.value, integer(target)))) };
}
