import { message, type Text } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import type { Verdict } from '../../../game/rules.ts';
import { ideaKey } from '../../../math/idea.ts';
import type { Board } from '../puzzle.ts';
import { isPangram } from './board.ts';
import { checkEntry, type Solution } from './check.ts';
import { paddingOf } from './padding.ts';

const PANGRAM_BONUS = 7;

export interface Find extends Solution {
  readonly points: number;
  /** Uses every tile, with no padding. */
  readonly pangram: boolean;
  /** Why it is padded, if it is. */
  readonly padding?: Text;
  /** Its `ideaKey`, unless it is padded. */
  readonly idea?: string;
  /** The text of an earlier find with the same idea. */
  readonly formOf?: string;
}

export interface TilesVerdict extends Verdict {
  readonly points: number;
  /** The new find if accepted; the earlier one if a duplicate. */
  readonly find?: Find;
}

/** What an unpadded solution with so many tiles scores. */
export function pointsFor(board: Board, tilesUsed: number): number {
  return tilesUsed + (isPangram(board, tilesUsed) ? PANGRAM_BONUS : 0);
}

function score(board: Board, solution: Solution): Find {
  const padding = paddingOf(solution.expression);
  const tilesUsed = solution.places.length;
  if (padding) return { ...solution, points: 1, pangram: false, padding };
  const idea = ideaKey(solution.expression);
  return { ...solution, points: pointsFor(board, tilesUsed), pangram: isPangram(board, tilesUsed), idea };
}

/** All six checks. */
export function judge(board: Board, text: string, earlierFind: (key: string) => Find | undefined): TilesVerdict {
  const solution = checkEntry(board, text);
  if (isRefusal(solution)) return { verdict: solution.code, points: 0, message: solution.message, span: solution.span };
  const earlier = earlierFind(solution.key);
  if (earlier) {
    const reason = message('tiles.duplicate', { earlier: earlier.text });
    return { verdict: 'duplicate', points: 0, message: reason, span: solution.expression.span, find: earlier };
  }
  const find = score(board, solution);
  return { verdict: 'accepted', points: find.points, message: praise(find), find };
}

/** As `judge`, for a player with a goal, who is told when a find only repeats an idea. It scores all the same. */
export function judgeAfter(board: Board, text: string, finds: readonly Find[]): TilesVerdict {
  const verdict = judge(board, text, (key) => finds.find((find) => find.key === key));
  if (verdict.verdict !== 'accepted' || !verdict.find) return verdict;
  const { idea } = verdict.find;
  const earlier = idea && finds.find((find) => find.idea === idea);
  if (!earlier) return verdict;
  const find = { ...verdict.find, formOf: earlier.text };
  return { ...verdict, message: praise(find), find };
}

function praise({ points, pangram, padding, formOf }: Find): Text {
  if (padding) return message('tiles.padded', { points, padding });
  if (formOf) return message('tiles.sameIdea', { points, earlier: formOf });
  return message(pangram ? 'tiles.pangram' : 'tiles.correct', { points });
}
