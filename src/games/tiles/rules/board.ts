import type { Expression, Operator } from '../../../math/expression.ts';
import { FOUR_OPERATORS, OPERATORS, symbolsOf } from '../../../math/operators.ts';
import type { Board, OperatorSet } from '../puzzle.ts';

export { tileLeaves } from '../../../search/tiles.ts';

const USUAL_TILES = 7;
const MAX_TILES_WITH_ALL_OPERATORS = 5;

export const OPERATOR_SETS: Readonly<Record<OperatorSet, readonly Operator[]>> = {
  basic: FOUR_OPERATORS,
  all: [...FOUR_OPERATORS, 'modulo', 'root', 'power', 'factorial'],
};

export function operatorsOf({ operators, choices }: Pick<Board, 'operators' | 'choices'>): readonly Operator[] {
  return OPERATOR_SETS[operators].filter((operator) => choices?.includes(OPERATORS[operator].ascii) ?? true);
}

/** `+ − × ÷` */
export function printOperators(board: Pick<Board, 'operators' | 'choices'>): string {
  return symbolsOf(operatorsOf(board));
}

/** What limits a board to the chosen operators. `−` brings `+`, and `÷` brings `×`: `a − (b − c)` is the key `a − b + c`. */
export function limitedTo(operators: OperatorSet, chosen: readonly Operator[]): Pick<Board, 'operators' | 'choices'> {
  const implied: Partial<Record<Operator, Operator>> = { add: 'subtract', multiply: 'divide' };
  const kept = OPERATOR_SETS[operators].filter(
    (operator) => chosen.includes(operator) || chosen.includes(implied[operator] ?? operator),
  );
  if (kept.length === OPERATOR_SETS[operators].length) return { operators };
  return { operators, choices: kept.map((operator) => OPERATORS[operator].ascii) };
}

export function usesNewOperator(expression: Expression): boolean {
  return (
    expression.kind === 'operation' &&
    (!FOUR_OPERATORS.includes(expression.operator) || expression.operands.some(usesNewOperator))
  );
}

/** The center's place among the tiles, or −1 on a board without one. */
export function centerIndex({ tiles, center }: Pick<Board, 'tiles' | 'center'>): number {
  return center == null ? -1 : tiles.indexOf(center);
}

/** A board of fewer than seven tiles has no pangrams. */
export function isPangram({ tiles }: Pick<Board, 'tiles'>, tilesUsed: number): boolean {
  return tilesUsed === tiles.length && tilesUsed >= USUAL_TILES;
}

/** The most tiles that a listed solution can have. Longer ones are still accepted. */
export function mostTiles({ tiles, operators }: Pick<Board, 'tiles' | 'operators'>): number {
  return operators === 'all' ? Math.min(tiles.length, MAX_TILES_WITH_ALL_OPERATORS) : tiles.length;
}
