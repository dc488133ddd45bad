import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { boundedArithmetic } from '../../../math/bounded.ts';
import { canonicalKey, signedChainPolicy } from '../../../math/canonical.ts';
import { evaluate, type Step } from '../../../math/evaluate.ts';
import {
  constant,
  type Expression,
  leavesOf,
  mapLeaves,
  type Numeral,
  operationsOf,
} from '../../../math/expression.ts';
import { identityOf } from '../../../math/identities.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { parseSides } from '../../../math/parse.ts';
import { print, printValue, valueInBrief } from '../../../math/print.ts';
import { equals, integer, type Rational } from '../../../math/rational.ts';
import type { Board } from '../puzzle.ts';
import { centerIndex, operatorsOf, printOperators, tileLeaves } from './board.ts';
import { assignTiles } from './twins.ts';

/** A tree whose leaves are particular tiles, twins marked. */
export interface Placed {
  readonly expression: Expression;
  /** The places on the board of the tiles used, left to right. */
  readonly places: readonly number[];
}

/** An expression that passes every check but the last, which needs the player's earlier finds. */
export interface Solution extends Placed {
  readonly key: string;
  readonly text: string;
}

export function parseEntry(board: Board, text: string): Expression | Refusal {
  const sides = parseSides(text, { marks: true, targetFirst: true });
  if (isRefusal(sides)) return sides;
  const target = print(constant(board.target));
  if (!sides.right || print(sides.right) === target) return sides.left;
  return refuse('syntax', message('tiles.onlyTargetFollows', { target, sign: '=' }), sides.right.span);
}

export function numeralsOf(expression: Expression): Numeral[] {
  return leavesOf(expression).filter((leaf) => leaf.kind === 'numeral');
}

export function placeAt(board: Board, typed: Expression, places: readonly number[]): Placed {
  const tiles = tileLeaves(board.tiles);
  let next = 0;
  return { places, expression: mapLeaves(typed, ({ span }) => ({ span, ...tiles[places[next++]] }), 'drop') };
}

/** Checks the operators and the tiles, which also bounds the cost of evaluating. */
export function placeOnBoard(board: Board, typed: Expression): Placed | Refusal {
  const allowed = operatorsOf(board);
  const foreign = operationsOf(typed).find(({ operator }) => !allowed.includes(operator));
  if (foreign) {
    return refuse(
      'operator',
      message('tiles.foreignOperator', { allowed: printOperators(board), sign: OPERATORS[foreign.operator].symbol }),
      foreign.span,
    );
  }
  const places = assignTiles(numeralsOf(typed), tileLeaves(board.tiles));
  return isRefusal(places) ? places : placeAt(board, typed, places);
}

export function checkPlaced(board: Board, { expression, places }: Placed): Solution | Refusal {
  const center = centerIndex(board);
  if (center >= 0 && !places.includes(center)) {
    return refuse(
      'center-missing',
      message('tiles.centerMissing', { center: print(tileLeaves(board.tiles)[center]) }),
      expression.span,
    );
  }
  const steps: Step<Rational>[] = [];
  const value = evaluate(expression, boundedArithmetic, steps);
  if (isRefusal(value)) return value;
  const target = integer(board.target);
  if (!equals(value, target)) {
    return refuse(
      'wrong-value',
      message('tiles.wrongValue', { value: valueInBrief(value), target: printValue(target) }),
      expression.span,
    );
  }
  for (const { operation, operands } of steps) {
    const identity = identityOf(operation.operator, operands);
    if (identity)
      return refuse(
        'identity',
        message('tiles.identity', { reason: identity.message, step: print(operation) }),
        operation.span,
      );
  }
  return { expression, places, key: canonicalKey(expression, signedChainPolicy), text: print(expression) };
}

export function readEntry(board: Board, text: string): Placed | Refusal {
  const typed = parseEntry(board, text);
  return isRefusal(typed) ? typed : placeOnBoard(board, typed);
}

/** The first five checks, in the order of the rules. */
export function checkEntry(board: Board, text: string): Solution | Refusal {
  const placed = readEntry(board, text);
  return isRefusal(placed) ? placed : checkPlaced(board, placed);
}
