import { isRefusal } from '../../../../core/refusal.ts';
import { addDays } from '../../../../formats/dates.ts';
import type { HistoryEvent } from '../../../../formats/events.ts';
import { MAX_HINTS, MAX_MOVES_SENT } from '../../../../formats/groups.ts';
import { dateOfPuzzle } from '../../../../formats/puzzle-id.ts';
import { mergeHistories } from '../../../../player/history.ts';
import { gaveUpBefore } from '../../../../player/outcome.ts';
import type { App } from '../../../app/context.ts';
import { ask } from '../../client.ts';
import type { Refused } from '../../refusals.ts';
import type { Seat } from '../../secrets.ts';
import { changeSeat, lastHandover } from '../store/seats.ts';

/** Today's and yesterday's puzzles that have a history on this device. */
async function recentPuzzles({ days, history }: App): Promise<string[]> {
  const dates = [addDays(days.today(), -1), days.today()];
  const months = [...new Set(dates.map((date) => date.slice(0, 7)))];
  const indexes = await Promise.all(months.map((month) => history.loadIndex(month)));
  return [...new Set(indexes.flatMap(Object.keys))].filter((id) => dates.includes(dateOfPuzzle(id)));
}

/** The moves and hints that are this member's. A puzzle that the device's last user began stays theirs. */
function ownEvents(app: App, { member, leftAt = Infinity }: Seat, all: readonly HistoryEvent[]): HistoryEvent[] {
  const handover = lastHandover(app);
  if (handover && !handover.members.includes(member) && all.some(({ at }) => at <= handover.at)) return [];
  return all.filter(({ kind, at }) => (kind === 'move' || kind === 'hinted') && at <= leftAt && !gaveUpBefore(all, at));
}

async function sendEvents(app: App, seat: Seat, puzzle: string, events: HistoryEvent[]): Promise<Refused | undefined> {
  const made = events.filter((event) => event.kind === 'move');
  const hints = events
    .filter((event) => event.kind === 'hinted')
    .slice(0, MAX_HINTS)
    .map(({ solution, step, opening }) => ({ solution, step, opening }));
  do {
    const moves = made.splice(0, MAX_MOVES_SENT);
    const ages = moves.map(({ at }) => Math.max(0, Math.round(app.days.now() - at)));
    const body = { puzzle, moves: moves.map(({ move }) => move), ages, hints };
    const answer = await ask(app, 'POST api/groups/league/moves', { secret: seat.token, body });
    if (isRefusal(answer)) return answer;
  } while (made.length > 0);
}

/** Sends each daily puzzle whose history has grown, wherever it was played. The history itself is the outbox. */
export async function sendDailyMoves(app: App, seat: Seat): Promise<Refused | undefined> {
  if (!seat.hasLeague) return;
  const puzzles = await recentPuzzles(app);
  const sent = Object.fromEntries(Object.entries(seat.sent ?? {}).filter(([puzzle]) => puzzles.includes(puzzle)));
  for (const puzzle of puzzles) {
    const events = ownEvents(app, seat, mergeHistories(await app.history.loadEvents(puzzle)));
    if (events.length === (sent[puzzle] ?? 0) || events.length === 0) continue;
    const refusal = await sendEvents(app, seat, puzzle, events);
    if (refusal?.code === 'no-league') return void changeSeat(app, seat, { hasLeague: false });
    if (refusal && refusal.code !== 'unknown-puzzle') return refusal;
    sent[puzzle] = events.length;
    changeSeat(app, seat, { sent });
  }
}
