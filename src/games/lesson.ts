import { message } from '../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { Answers, Lesson, Played } from '../game/tutor.ts';
import type { Topic } from '../game/workshop.ts';
import { gameOf, type Puzzle } from './registry.ts';

/**
 * A puzzle from a link can have a million solutions, or enormous ones. So that drawing them cannot hold up a page, only
 * the first are given, up to this many and this much text.
 */
const MAX_SOLUTIONS = 200;
const MAX_CHARACTERS = 10_000;

export async function answersOf(puzzle: Puzzle, { isWhole = false } = {}): Promise<Answers | Refusal> {
  const asked = (await gameOf(puzzle.game).tutor()).answers(puzzle);
  // A solver's own message names options of the command line.
  if (isRefusal(asked)) return asked.code === 'limit' ? refuse('limit', message('lesson.tooManySolutions')) : asked;
  const solutions: string[] = [];
  let size = 0;
  for (const move of asked.solutions) {
    if (!isWhole && (solutions.length >= MAX_SOLUTIONS || size >= MAX_CHARACTERS)) break;
    solutions.push(move);
    size += (asked.frame ?? 0) + move.length;
  }
  return { solutions, total: asked.total ?? asked.solutions.length, size, bonus: asked.bonus };
}

export async function lessonOf(
  puzzle: Puzzle,
  { isWhole = false, topic }: { readonly isWhole?: boolean; readonly topic?: Topic } = {},
): Promise<Lesson<Puzzle> | Refusal> {
  const answers = await answersOf(puzzle, { isWhole });
  if (isRefusal(answers)) return answers;
  return { ...answers, puzzle, topic, notes: (await gameOf(puzzle.game).tutor()).notes(puzzle, answers, topic) };
}

export async function reviewOf(played: Played<Puzzle>): Promise<unknown> {
  return (await gameOf(played.puzzle.game).tutor()).review(played);
}
