import { isRefusal } from '../../core/refusal.ts';
import type { Calendar } from '../../formats/api.ts';
import type { Outcomes } from '../../player/outcome.ts';
import { presumeDaily } from '../../player/streaks.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { reconnections } from '../platform/connection.ts';
import { arrivals } from '../storage/history.ts';
import { askToPersist } from '../storage/persistence.ts';
import { loadCalendar, today } from './days.ts';
import { loadOutcomes } from './outcomes.ts';

/** All that streaks and statistics are made from. */
export interface PlayerRecord {
  readonly outcomes: Outcomes;
  readonly calendar: Calendar;
  /** Else the calendar's last days are only presumed. */
  readonly isFresh: boolean;
}

/** Loads again when the day turns, when events arrive or the network returns, and when any of `inputs` changes. */
export function useRecord(...inputs: unknown[]): PlayerRecord | undefined {
  const loaded = useLoaded(async () => {
    const [outcomes, { calendar, isFresh }] = await Promise.all([loadOutcomes(), loadCalendar()]);
    if (Object.values(outcomes).some(({ completed }) => completed)) void askToPersist();
    return { outcomes, calendar: isFresh ? calendar : presumeDaily(calendar, outcomes, today()), isFresh };
  }, [today(), useObserved(arrivals), useObserved(reconnections), ...inputs]);
  return isRefusal(loaded) ? undefined : loaded;
}
