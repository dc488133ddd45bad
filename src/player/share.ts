import { sum } from '../core/lists.ts';
import { joined, message, type Text } from '../core/message.ts';
import type { Slot } from '../games/slots.ts';
import { slotName } from '../language/names.ts';
import { type Game, isOver, summaryOf } from './game.ts';

interface Occasion {
  readonly siteName: string;
  /** Only a published puzzle has one. */
  readonly date?: string;
  readonly link?: string;
}

/** The part of a game that its share text tells. */
interface Result extends Pick<Game, 'rules'> {
  readonly puzzle: Slot;
  readonly attempt: Pick<Game['attempt'], 'state'>;
  readonly outcome: Pick<Game['outcome'], 'hints'>;
}

function hintsTaken(hints: number): Text {
  return hints === 0 ? message('share.noHints') : message('share.hints', { hints });
}

/** A result to send to friends. It gives nothing away. */
export function shareText({ rules, puzzle, attempt, outcome }: Result, { siteName, date, link }: Occasion): Text {
  const title = joined([siteName, slotName(puzzle), ...(date ? [date] : [])], ' · ');
  return joined([title, rules.share(attempt.state), hintsTaken(outcome.hints), ...(link ? [link] : [])], '\n');
}

function markOf(game: Game): string {
  const { completed, played } = game.outcome;
  return completed ? '✅' : !played ? '⬜' : isOver(game) ? '❌' : '⏳';
}

/** How many of a day's games are completed, in words. */
export function dayTally(games: readonly Game[]): Text {
  return message('share.dayTally', {
    done: games.filter(({ outcome }) => outcome.completed).length,
    all: games.length,
  });
}

/** A whole day, from a game of each of its puzzles: a mark for every one, and a line for each that was played. */
export function dayShareText(games: readonly Game[], { siteName, date, link }: Required<Occasion>): Text {
  const lines = games
    .filter(({ outcome }) => outcome.played)
    .map((game) =>
      message('share.dayLine', { mark: markOf(game), slot: slotName(game.puzzle), summary: summaryOf(game) }),
    );
  const score = joined([games.map(markOf).join(''), dayTally(games)]);
  const hints = hintsTaken(sum(games.map(({ outcome }) => outcome.hints)));
  return joined([joined([siteName, date], ' · '), score, ...lines, hints, link], '\n');
}
