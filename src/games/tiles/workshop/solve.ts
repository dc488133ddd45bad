import { sum } from '../../../core/lists.ts';
import { message } from '../../../core/message.ts';
import { orThrow, RefusalError, refuse } from '../../../core/refusal.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { rangeFault } from '../../../search/limits.ts';
import { countEach, countRange } from '../../../search/ranges.ts';
import { type Scope, Search } from '../../../search/search.ts';
import { parseOperators } from '../../kit/topic.ts';
import type { Board, OperatorSet } from '../puzzle.ts';
import { limitedTo, mostTiles, OPERATOR_SETS } from '../rules/board.ts';
import { boardFault } from '../rules/board-fault.ts';
import { allowedTexts } from './goal.ts';

const MAX_LISTED = 1_000_000;

export interface TilesQuery {
  readonly tiles: readonly number[];
  readonly target: number;
  /** The face of a tile that every solution must use. */
  readonly center?: number | null;
  /** `basic` unless given. */
  readonly operators?: OperatorSet;
  /** Only some of those operators, as in a puzzle's JSON: `['+', '-']`. */
  readonly choices?: readonly string[];
  /** At most the number of tiles, and at most 5 with all operators. */
  readonly maxTiles?: number;
}

export interface TilesCount {
  readonly total: number;
  /** The most tiles that a solution was allowed. */
  readonly maxTiles: number;
  /** How many solutions use 1, 2, … `maxTiles` tiles. */
  readonly byTiles: number[];
}

export interface TilesSolutions extends TilesCount {
  /** Shortest first. */
  readonly solutions: string[];
}

export interface TilesText extends TilesCount {
  /** The solutions, shortest first, with a line break between each and the next. */
  readonly text: string;
}

export interface TargetsQuery extends Omit<TilesQuery, 'target'> {
  readonly from: number;
  readonly to: number;
}

export interface TargetCount {
  readonly target: number;
  readonly total: number;
  readonly byTiles: number[];
}

/** Every distinct solution of a board. Throws a `RefusalError` for bad input, or input past a limit. */
export function solveTiles(query: TilesQuery): TilesSolutions {
  return Search.open(scopeOf(query), (search) => listing(search, boardOf(query)));
}

/** As `solveTiles`, for printing: each string may hold many solutions, a line each. */
export function solveTilesAsLines(query: TilesQuery): TilesSolutions {
  return Search.open(scopeOf(query), (search) => listing(search, boardOf(query), true));
}

/** As `solveTiles`, in one string. That is quicker than making a string for each solution. */
export function solveTilesAsText(query: TilesQuery): TilesText {
  const { solutions, ...count } = solveTilesAsLines(query);
  return { ...count, text: solutions.join('\n') };
}

/** As `solveTiles`, without writing the solutions, so with no limit on how many there are. */
export function countTiles(query: TilesQuery): TilesCount {
  return Search.open(scopeOf(query), (search) => countOf(search, boardOf(query)));
}

/** The targets in a range that have a solution. */
export function countTargets(query: TargetsQuery, onProgress?: (done: number, total: number) => void): TargetCount[] {
  const { from, to } = query;
  const [scope] = [from, to].map((target) => scopeOf({ ...query, target }));
  orThrow(rangeFault(from, to));
  const board = boardOf({ ...query, target: from });
  const byTarget = board.choices
    ? countEach(scope, from, to, (search, target) => listing(search, { ...board, target }).byTiles, onProgress)
    : countRange(scope, from, to, onProgress);
  return byTarget
    .map((byTiles, index) => ({ target: from + index, total: sum(byTiles), byTiles }))
    .filter(({ total }) => total > 0);
}

function listing(search: Search, board: Board, asLines = false): TilesSolutions {
  const count = summarize(search.count(board.target));
  if (count.total > MAX_LISTED) {
    throw new RefusalError(refuse('limit', message('tiles.tooManyToList', { total: count.total })));
  }
  if (!board.choices) return { ...count, solutions: search.list(board.target, asLines) };
  const solutions = allowedTexts(search, board);
  const byTiles = count.byTiles.map(() => 0);
  for (const text of solutions) byTiles[(text.match(/\d+/g) ?? []).length - 1]++;
  return { ...summarize(byTiles), solutions };
}

/** The search knows only whole sets of operators, so a board with some of them is counted from its listing. */
function countOf(search: Search, board: Board): TilesCount {
  return summarize(board.choices ? listing(search, board).byTiles : search.count(board.target));
}

function boardOf({ tiles, target, center, operators = 'basic', choices }: TilesQuery): Board {
  const chosen = choices == null ? OPERATOR_SETS[operators] : orThrow(parseOperators(`${choices}`));
  const foreign = chosen.find((operator) => !OPERATOR_SETS[operators].includes(operator));
  if (foreign)
    throw new RefusalError(
      refuse(
        'operator',
        message('tiles.needsAllOperators', { sign: OPERATORS[foreign].symbol, option: "operators: 'all'" }),
      ),
    );
  return { tiles, target, center, ...limitedTo(operators, chosen) };
}

function scopeOf({
  tiles,
  target,
  center,
  operators = 'basic',
  maxTiles = Number.POSITIVE_INFINITY,
}: TilesQuery): Scope {
  orThrow(boardFault({ tiles, target, center, operators }));
  if (!(maxTiles >= 1 && Math.floor(maxTiles) === maxTiles)) {
    throw new RefusalError(
      refuse('board', message('tiles.badMaxTiles', { option: 'maxTiles', least: 1, given: `${maxTiles}` })),
    );
  }
  return { tiles, center, operators, maxTiles: Math.min(maxTiles, mostTiles({ tiles, operators })) };
}

function summarize(byTiles: number[]): TilesCount {
  return { total: sum(byTiles), maxTiles: byTiles.length, byTiles };
}
