import type { Calendar } from '../formats/api.ts';
import { isRefusal } from '../math/refusal.ts';
import type { Outcomes } from '../player/outcome.ts';
import { loadCalendar, today } from './days.ts';
import { useLoaded, useObserved } from './hooks.ts';
import { loadOutcomes } from './outcomes.ts';
import { arrivals } from './storage/history.ts';

/** All that streaks and statistics are made from. */
export interface PlayerRecord {
  readonly outcomes: Outcomes;
  readonly calendar: Calendar;
}

/** Loads again when the day turns, when events arrive, and when any of `inputs` changes. */
export function useRecord(...inputs: unknown[]): PlayerRecord | undefined {
  const loaded = useLoaded(async () => {
    const [outcomes, calendar] = await Promise.all([loadOutcomes(), loadCalendar()]);
    return { outcomes, calendar };
  }, [today(), useObserved(arrivals), ...inputs]);
  return isRefusal(loaded) ? undefined : loaded;
}
