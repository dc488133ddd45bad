import { isRefusal } from '../../core/refusal.ts';
import type { Calendar } from '../../formats/api.ts';
import type { Outcomes } from '../../player/outcome.ts';
import { presumeDaily } from '../../player/streaks.ts';
import { useApp } from '../app/context.ts';
import { loadCalendar } from '../days/calendar.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { askToPersist } from '../storage/persistence.ts';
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
  const app = useApp();
  const { days, history, network, storage } = app;
  const loaded = useLoaded(async () => {
    const [outcomes, { calendar, isFresh }] = await Promise.all([loadOutcomes(app), loadCalendar(days)]);
    if (Object.values(outcomes).some(({ completed }) => completed)) void askToPersist(storage);
    return { outcomes, calendar: isFresh ? calendar : presumeDaily(calendar, outcomes, days.today()), isFresh };
  }, [days.today(), useObserved(history.arrivals), useObserved(network.reconnections), ...inputs]);
  return isRefusal(loaded) ? undefined : loaded;
}
