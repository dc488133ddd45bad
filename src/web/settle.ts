import { isDate } from '../formats/dates.ts';
import type { HistoryEvent } from '../formats/events.ts';
import { isRefusal } from '../math/refusal.ts';
import { isUnderWay } from '../player/outcome.ts';
import { loadDay } from './days.ts';
import { loadGame } from './host/session.ts';
import { emptyJournal, loadOutcomes, noteArrival } from './storage/history.ts';

/** Older puzzles settle when they are next opened. */
const MOST_DAYS = 14;

/**
 * The finds of two devices may together complete a puzzle that neither had. Opening a game records that, so this opens
 * the latest unfinished puzzles among events that have just arrived.
 */
export async function settleArrivals(events: readonly HistoryEvent[]): Promise<void> {
  const arrived = new Set(events.map(({ puzzle }) => puzzle));
  const dates = [...new Set([...arrived].map((id) => id.slice(0, 10)))].filter(isDate).sort().slice(-MOST_DAYS);
  const settling = dates.map(async (date) => {
    const outcomes = await loadOutcomes(date.slice(0, 7));
    const open = Object.keys(outcomes).filter(
      (id) => id.startsWith(date) && arrived.has(id) && isUnderWay(outcomes[id]),
    );
    const day = open.length > 0 ? await loadDay(date) : undefined;
    if (!day || isRefusal(day)) return [];
    return Promise.all(day.puzzles.filter(({ id }) => open.includes(id)).map(loadGame));
  });
  if ((await Promise.all(settling)).flat().some(({ outcome }) => outcome.completed)) {
    await emptyJournal();
    noteArrival();
  }
}
