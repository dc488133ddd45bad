import { message } from '../../../core/message.ts';
import { orThrow, RefusalError, refuse } from '../../../core/refusal.ts';
import { effortOf } from '../../../effort/solution.ts';
import type { Given, Idea, Ideas, Solver } from '../../../game/solver.ts';
import { nearestValue } from '../../../search/queries.ts';
import { Search } from '../../../search/search.ts';
import type { Board } from '../puzzle.ts';
import { boardFault } from '../rules/board-fault.ts';
import { checkEntry } from '../rules/check.ts';
import { ideasIn } from './goal.ts';
import { oneOfEachIdea, withoutTwinLetters } from './ideas.ts';

/** Each solution is checked for padding, and so many take about a second. */
const MAX_SOLUTIONS_EXAMINED = 5000;
/** How far outward the nearest value is looked for, one target at a time. */
const MAX_DISTANCE = 100;

function boardOf({ tiles, center }: Given, target: number): Board {
  const board: Board = { tiles, center, target, operators: 'basic' };
  orThrow(boardFault(board));
  return board;
}

/** As many tiles as leave few enough solutions. */
function tilesListed(board: Board): number {
  const most = board.tiles.length;
  return Search.open({ ...board, maxTiles: most }, (search) => {
    let count = 1;
    while (count < most && search.total(board.target, count + 1) <= MAX_SOLUTIONS_EXAMINED) count++;
    if (count === most || search.total(board.target, count) > 0) return count;
    throw new RefusalError(refuse('limit', message('tiles.solver.tooManyWays')));
  });
}

/** Padded solutions are accepted in play, so they answer for a target that has no others. */
function paddedIdeas(search: Search, board: Board): Idea[] {
  const solutions = search.list(board.target).map((text) => orThrow(checkEntry(board, text)));
  return oneOfEachIdea(solutions).map(({ expression }) => ({ expression, effort: effortOf(expression) }));
}

function ideas(given: Given, target: number): Ideas {
  const board = boardOf(given, target);
  const maxTiles = tilesListed(board);
  const found = Search.open({ ...board, maxTiles }, (search): Idea[] => {
    const unpadded = ideasIn(search, board);
    return unpadded.length > 0 ? unpadded : paddedIdeas(search, board);
  });
  return { ideas: found, ...(maxTiles < board.tiles.length && { maxTiles }) };
}

/** Those of the targets that can be made, in the order given. */
function madeAmong(board: Board, targets: readonly number[]): ReturnType<Solver['targets']> {
  const counts = board.tiles.map((_, place) => place + 1);
  return Search.open({ ...board, maxTiles: counts.length, targetCount: targets.length }, (search) =>
    targets.flatMap((target) => {
      const fewest = counts.find((count) => search.canMake(target, count));
      return fewest ? [{ target, fewest }] : [];
    }),
  );
}

function nearest(given: Given, target: number): number | undefined {
  const board = boardOf(given, target);
  const lookFrom = (least: number, count: number): number | undefined => {
    const targets = Array.from({ length: count }, (_, step) => [target - least - step, target + least + step]).flat();
    const distance = (made: { target: number }): number => Math.abs(made.target - target);
    return madeAmong(board, targets).sort((a, b) => distance(a) - distance(b) || a.fewest - b.fewest)[0]?.target;
  };
  const close = lookFrom(1, 2) ?? lookFrom(3, 10);
  if (close !== undefined) return close;
  // Nothing is nearer than what the tiles make with no center, and with identities allowed.
  const bound = nearestValue(board.tiles, target, { steps: 'any', identities: true, allTiles: false });
  return bound && lookFrom(Math.abs(bound.target - target), MAX_DISTANCE);
}

export const tilesSolver: Solver = {
  ideas,
  arrange: withoutTwinLetters,
  nearest,
  targets: (given, { from, to }) =>
    madeAmong(
      boardOf(given, from),
      Array.from({ length: to - from + 1 }, (_, step) => from + step),
    ),
};
