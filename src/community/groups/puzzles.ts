import { catchRefusal, isRefusal, orThrow, type Refusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import { ideaIn } from '../../games/ideas.ts';
import { gameNamed, RULES, TUTORS } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { RunJob } from '../../jobs/table.ts';
import { draftIn } from '../../library/puzzle.ts';
import { GroupError } from './refusal.ts';

export interface ListedIdea {
  readonly move: string;
  readonly key: string;
}

/** A puzzle that the server has composed and solved. */
export interface SetPuzzle {
  readonly puzzle: Puzzle;
  readonly ideas: readonly ListedIdea[];
}

/** A draft is all text, and a puzzle's own JSON never is. */
function draftOf(given: Readonly<Record<string, unknown>>): Draft {
  const game = orThrow(gameNamed(typeof given.game === 'string' ? given.game : ''));
  const isDraft = Object.values(given).every((value) => typeof value === 'string');
  return isDraft ? { ...(given as Draft), game: game.id } : draftIn(given as never, game, RULES.of(game.id));
}

async function prepare(runJob: RunJob, draft: Draft): Promise<SetPuzzle | Refusal> {
  const composed = await runJob('compose', draft);
  if (isRefusal(composed)) return composed;
  const { puzzle } = composed;
  const answers = await runJob('answers', puzzle);
  if (isRefusal(answers)) return answers;
  await TUTORS.load(puzzle.game);
  return { puzzle, ideas: answers.solutions.map((move) => ({ move, key: ideaIn(puzzle, move) ?? move })) };
}

/** Nothing that a puzzle says of its own solutions is believed: each is made again from its draft. */
export async function preparePuzzles(runJob: RunJob, given: readonly Record<string, unknown>[]): Promise<SetPuzzle[]> {
  const sound = <Value>(result: Value | Refusal, puzzle: number): Value => {
    if (isRefusal(result)) throw new GroupError('bad-puzzle', { puzzle, reason: result.message });
    return result;
  };
  const drafts = given.map((each, place) =>
    sound<Draft>(
      catchRefusal(() => draftOf(each)),
      place,
    ),
  );
  const prepared: SetPuzzle[] = [];
  for (const [place, draft] of drafts.entries()) prepared.push(sound(await prepare(runJob, draft), place));
  return prepared;
}
