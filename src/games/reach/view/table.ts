import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import { constant, type Expression, mapLeaves, type Operator, operation } from '../../../math/expression.ts';
import { printValue } from '../../../math/print.ts';
import { integer, type Rational } from '../../../math/rational.ts';
import type { Round } from '../puzzle.ts';
import { read } from '../rules/check.ts';
import { printLine, printStep, stepsOf, takeStep } from '../rules/steps.ts';

/** A number at hand, and how it was made from the tiles. */
export interface Piece {
  readonly value: Rational;
  readonly expression: Expression;
}

/** The numbers in front of the player. Each keeps its place, so that nothing moves under a finger. */
export interface Table {
  readonly pieces: readonly (Piece | undefined)[];
  /** The working so far. */
  readonly lines: readonly string[];
  /** The place of the number that was made last. */
  readonly newest?: number;
}

export function deal({ tiles }: Round): Table {
  return { pieces: tiles.map((face) => ({ value: integer(face), expression: constant(face) })), lines: [] };
}

/** The pieces at some places become one, at the last of them. */
function merge(table: Table, places: readonly number[], made: Piece, lines: readonly string[]): Table {
  const newest = places.at(-1);
  return {
    pieces: table.pieces.map((piece, place) => (place === newest ? made : places.includes(place) ? undefined : piece)),
    lines: [...table.lines, ...lines],
    newest,
  };
}

export function combine(round: Round, table: Table, from: number, operator: Operator, to: number): Table | Refusal {
  const [left, right] = [table.pieces[from], table.pieces[to]] as Piece[];
  const value = takeStep(round.rules, operator, left.value, right.value);
  if (isRefusal(value)) return value;
  const line = `${printStep(operator, [left.value, right.value])} = ${printValue(value)}`;
  return merge(table, [from, to], { value, expression: operation(operator, left.expression, right.expression) }, [
    line,
  ]);
}

function workOn(round: Round, table: Table, text: string): Table | Refusal {
  const atHand = table.pieces.map((piece) => piece?.value);
  const reading = read(round, text, atHand);
  if (isRefusal(reading)) return reading;
  const { value, places } = reading;
  let next = 0;
  const expression = mapLeaves(reading.expression, () => (table.pieces[places[next++]] as Piece).expression);
  return merge(table, places, { value, expression }, stepsOf(reading.expression).map(printLine));
}

/** What is typed goes on from the numbers at hand or, if it needs tiles that are spent, starts afresh. */
export function enter(round: Round, table: Table, text: string): Table | Refusal {
  const continued = workOn(round, table, text);
  if (!isRefusal(continued)) return continued;
  const afresh = workOn(round, deal(round), text);
  return isRefusal(afresh) && afresh.code === 'unknown-tile' ? continued : afresh;
}
