import { message } from '../../../core/message.ts';
import { type Refusal, refuse } from '../../../core/refusal.ts';
import type { Composed } from '../../../game/workshop.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import { isPangram } from '../rules/board.ts';
import type { DraftBoard } from './draft.ts';
import { anySolution, chooseGoal, findPangram, goalOf, type ShortGoal } from './goal.ts';
import { LEVELS } from './levels.ts';
import { boardWarnings, goalWarnings } from './warnings.ts';

export function puzzleOf(board: DraftBoard, shortGoal: ShortGoal, asksPangram: boolean): TilesPuzzle {
  const { level, tiles, center, target, operators, choices } = board;
  const goal = goalOf(shortGoal, asksPangram);
  return { game: 'tiles', level, tiles, center, target, operators, ...(choices && { choices }), goal };
}

/** Gives somebody's own board a goal that suits it. */
export function composeBoard(board: DraftBoard): Composed<TilesPuzzle> | Refusal {
  const spec = LEVELS[board.level];
  const goal = chooseGoal(board);
  const goalHoldsPangrams = isPangram(board, goal.maxTiles);
  const asksPangram = !goalHoldsPangrams && findPangram(board) !== undefined;
  if (goal.solutions.length === 0 && !asksPangram && !anySolution(board)) {
    const { target, center, operators } = board;
    return refuse(
      'no-solution',
      message(operators === 'all' ? 'tiles.noShortSolution' : 'tiles.noSolution', { target, center }),
    );
  }
  const warnings = [...boardWarnings(board, spec), ...goalWarnings(board, goal.solutions, spec)];
  if (goal.maxTiles !== spec.maxTiles) {
    warnings.push(message('tiles.unusual.maxTiles', { most: goal.maxTiles, usual: spec.maxTiles }));
  }
  if (!asksPangram && !goalHoldsPangrams && !board.choices) warnings.push(message('tiles.unusual.noPangram'));
  return { puzzle: puzzleOf(board, goal, asksPangram), warnings };
}
