import { catchRefusal, isRefusal, orThrow } from '../../../core/refusal.ts';
import type { Range } from '../../../game/workshop.ts';
import { ideaKey } from '../../../math/idea.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { type Scope, Search } from '../../../search/search.ts';
import type { Board, Goal, TilesLevel, TilesPuzzle } from '../puzzle.ts';
import { isPangram, mostTiles, OPERATOR_SETS, operatorsOf } from '../rules/board.ts';
import { checkEntry, type Solution } from '../rules/check.ts';
import { paddingOf } from '../rules/padding.ts';
import { type GoalIdea, ideasAmong, oneOfEachIdea } from './ideas.ts';

/** Only a board such as seven 1s has this many padded solutions in a row, or a goal this large. */
const MAX_EXAMINED = 20_000;

function unpadded(board: Board, text: string): Solution | undefined {
  const solution = orThrow(checkEntry(board, text));
  return paddingOf(solution.expression) ? undefined : solution;
}

/** The search's solutions, less those with an operator that the board has given up. */
export function allowedTexts(search: Search, board: Board): string[] {
  const allowed = operatorsOf(board);
  const foreign = OPERATOR_SETS[board.operators].filter((operator) => !allowed.includes(operator));
  return search
    .list(board.target)
    .filter((text) => !foreign.some((operator) => text.includes(OPERATORS[operator].symbol)));
}

/** The search's unpadded solutions, shortest first. It gives up, with nothing, once there are more than `most`. */
export function unpaddedSolutions(search: Search, board: Board, most = Number.POSITIVE_INFINITY): Solution[] {
  const solutions: Solution[] = [];
  for (const text of allowedTexts(search, board)) {
    const solution = unpadded(board, text);
    if (solution && solutions.push(solution) > most) return [];
  }
  return solutions;
}

export function shortSolutions(board: Board, maxTiles: number): Solution[] {
  return Search.open({ ...board, maxTiles }, (search) => unpaddedSolutions(search, board));
}

/** The goal's ideas within the search's `maxTiles`. It gives up, with nothing, once there are more than `most`. */
export function ideasIn(search: Search, board: Board, most = Number.POSITIVE_INFINITY): GoalIdea[] {
  const firstForms = new Map<string, Solution>();
  for (const text of allowedTexts(search, board)) {
    const solution = unpadded(board, text);
    if (!solution) continue;
    const idea = ideaKey(solution.expression);
    if (!firstForms.has(idea) && firstForms.set(idea, solution).size > most) return [];
  }
  return ideasAmong(board, [...firstForms.values()]);
}

/** The ideas that a goal of up to `maxTiles` tiles asks for: fewest tiles first, and then easiest first. */
export function goalIdeas(board: Board, maxTiles: number): GoalIdea[] {
  return Search.open({ ...board, maxTiles }, (search) => ideasIn(search, board));
}

/** Any solution, padded or not. */
export function anySolution(board: Board): string | undefined {
  for (let maxTiles = 1; maxTiles <= mostTiles(board); maxTiles++) {
    const [text] = Search.open({ ...board, maxTiles }, (search) => allowedTexts(search, board));
    if (text) return text;
  }
  return undefined;
}

/**
 * An unpadded pangram, the plainest kind first. With `+ − × ÷` the search is complete. With all operators it then tries
 * those that keep `mod ^ √ !` within parts of up to four tiles. A board with chosen operators asks for none.
 */
export function findPangram(board: Board): Solution | undefined {
  const maxTiles = board.tiles.length;
  if (board.choices || !isPangram(board, maxTiles)) return undefined;
  const first = (scope: Partial<Scope>): Solution | undefined =>
    Search.open({ ...board, maxTiles, ...scope }, (search) => {
      let examined = 0;
      for (const text of search.solutions(board.target, maxTiles)) {
        const solution = unpadded(board, text);
        if (solution || ++examined === MAX_EXAMINED) return solution;
      }
      return undefined;
    });
  // With `+ − × ÷`, a 0 makes its part 0, and so ends as a term that adds nothing, unless the target is 0.
  const isAlwaysPadded = board.tiles.includes(0) && board.target !== 0;
  const basic = isAlwaysPadded
    ? undefined
    : (first({ operators: 'basic', steps: 'whole' }) ?? first({ operators: 'basic' }));
  if (basic || board.operators === 'basic') return basic;
  const withAll = catchRefusal(() => first({ atomsInTablesOnly: true }));
  return isRefusal(withAll) ? undefined : withAll;
}

export interface ShortGoal {
  readonly maxTiles: number;
  readonly solutions: readonly Solution[];
}

/**
 * Each level's usual `maxTiles`, and the numbers of unpadded solutions, in all their forms, with which a board keeps it.
 * A link holds only the board, so these never change: its players would get another goal, and could lose tiers by it.
 */
export const GOAL_CHOICE: Readonly<Record<TilesLevel, Range & { readonly usual: number }>> = {
  easy: { usual: 3, from: 3, to: 12 },
  medium: { usual: 4, from: 7, to: 28 },
  hard: { usual: 5, from: 8, to: 32 },
  impossible: { usual: 4, from: 6, to: 40 },
};

type LeveledBoard = Board & { readonly level: TilesLevel };

/** The level's usual `maxTiles` if the board has a fitting number of solutions, and otherwise the one that comes nearest. */
export function chooseGoal(board: LeveledBoard): ShortGoal {
  const { from, to } = GOAL_CHOICE[board.level];
  const misfit = ({ solutions: { length } }: ShortGoal): number => Math.max(1, from / length, length / to);
  const usual = Math.min(GOAL_CHOICE[board.level].usual, board.tiles.length);
  let best: ShortGoal = { maxTiles: usual, solutions: [] };
  for (let maxTiles = 1; maxTiles <= mostTiles(board); maxTiles++) {
    const solutions = Search.open({ ...board, maxTiles }, (search) =>
      search.count(board.target)[maxTiles - 1] > MAX_EXAMINED ? undefined : unpaddedSolutions(search, board),
    );
    if (!solutions) break;
    const goal = { maxTiles, solutions };
    if (misfit(goal) < misfit(best) || (maxTiles === usual && misfit(goal) === misfit(best))) best = goal;
    if (solutions.length > to || (solutions.length >= from && maxTiles >= usual)) break;
  }
  return { ...best, solutions: oneOfEachIdea(best.solutions) };
}

/** A puzzle's goal, from its short solutions in any number of forms. */
export function goalOf({ maxTiles, solutions }: ShortGoal, asksPangram: boolean): Goal {
  const byTiles = Array<number>(maxTiles).fill(0);
  for (const { places } of oneOfEachIdea(solutions)) byTiles[places.length - 1]++;
  return { maxTiles, byTiles, counts: 'ideas', ...(!asksPangram && { pangram: false }) };
}

/** The same puzzle with its goal counted again. It keeps its `maxTiles`, so that its par can only fall. */
export function recounted(puzzle: TilesPuzzle): TilesPuzzle {
  const { maxTiles, pangram } = puzzle.goal;
  return { ...puzzle, goal: goalOf({ maxTiles, solutions: shortSolutions(puzzle, maxTiles) }, pangram !== false) };
}
