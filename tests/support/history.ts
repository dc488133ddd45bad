import { addDays } from '../../src/formats/dates.ts';
import type { HistoryEvent } from '../../src/formats/events.ts';
import { DEFAULT_LINEUP, slotId } from '../../src/games/slots.ts';

export const datesFrom = (first: string, count: number) =>
  Array.from({ length: count }, (_, day) => addDays(first, day));

/** The events of a Guess won in one on a day. */
export function dailyWin(date: string, day = date): HistoryEvent[] {
  const base = { puzzle: `${date}/guess/standard`, revision: 1, at: Date.parse(day) };
  const standing = { completed: true, finished: true, progress: 1, tallies: { guesses: 1 } };
  return [
    { ...base, id: `move ${date}`, kind: 'move', move: '(2+5)*3', day, standing, settings: {} },
    { ...base, id: `complete ${date}`, at: base.at + 1, kind: 'complete', day },
  ];
}

/** A player who completed a new site’s puzzles on each of some days, in ten moves each. The moves are not real ones. */
export function devotedHistory(dates: string[]): HistoryEvent[] {
  const id = () => Buffer.from(crypto.getRandomValues(new Uint8Array(12))).toString('base64');
  return dates.flatMap((day) =>
    DEFAULT_LINEUP.flatMap((slot): HistoryEvent[] => {
      const base = { puzzle: `${day}/${slotId(slot)}`, revision: 1 };
      const moves = Array.from({ length: 10 }, (_, n): HistoryEvent => {
        const tallies = { tier: Math.ceil((n + 1) / 2), points: 4 * n, finds: n + 1, pangrams: 0, guesses: 4 };
        const standing = { completed: n === 9, finished: false, progress: (n + 1) / 20, tallies };
        return { ...base, id: id(), at: Date.parse(day) + n, kind: 'move', move: `9 × (${n} + 5)`, day, standing };
      });
      return [...moves, { ...base, id: id(), at: Date.parse(day) + 10, kind: 'complete', day }];
    }),
  );
}
