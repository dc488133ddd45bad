import type { Attempt } from './attempt.ts';
import type { Game } from './game.ts';

/** Of the earlier moves in a link, once they are encoded. The form takes this much, and so does any proxy. */
const MAX_EARLIER_LENGTH = 2000;

/** A move as it was typed, and the attempt that it was played on. */
export interface Submission {
  readonly move: string;
  readonly before: Pick<Attempt, 'settings' | 'state' | 'kept'>;
}

/** As many of the latest moves as fit, in their order, and in any case the one that the new move repeats. */
function movesThatFit({ rules, puzzle }: Game, { move, before }: Submission): string[] {
  const moves = before.kept.map((event) => event.move);
  const lengthOf = (line: string): number => new URLSearchParams({ '': `${line}\n` }).toString().length;
  if (moves.reduce((sum, line) => sum + lengthOf(line), 0) <= MAX_EARLIER_LENGTH) return moves;

  const start = rules.start(puzzle);
  const isRepeatIn = (state: unknown): boolean => rules.play(state, move).verdict.verdict === 'duplicate';
  const repeated = isRepeatIn(before.state) && moves.find((line) => isRepeatIn(rules.play(start, line).state));
  const chosen = new Set<string>();
  let room = MAX_EARLIER_LENGTH;
  for (const line of new Set([...(repeated ? [repeated] : []), ...moves.toReversed()])) {
    room -= lengthOf(line);
    if (room < 0) break;
    chosen.add(line);
  }
  return moves.filter((line) => chosen.has(line));
}

/** Fills in the corrections form with all that it needs to replay a submission, or else the last move that was kept. */
export function reportQuery(game: Game, last?: Submission): URLSearchParams {
  const { rules, puzzle, attempt } = game;
  const submission = last ?? {
    move: attempt.kept.at(-1)?.move ?? '',
    before: { ...attempt, kept: attempt.kept.slice(0, -1) },
  };
  const query = new URLSearchParams({ puzzle: puzzle.id, attempt: submission.move });
  const earlier = movesThatFit(game, submission);
  if (earlier.length > 0) query.set('earlier', earlier.join('\n'));
  const settings = (rules.switches ?? []).filter(({ name }) => submission.before.settings[name]);
  if (settings.length > 0) query.set('settings', settings.map(({ name }) => name).join(','));
  return query;
}
