import { isRefusal } from '../../core/refusal.ts';
import type { Outcomes } from '../../player/outcome.ts';
import { useApp } from '../app/context.ts';
import { loadOutcomes } from '../history/outcomes.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';

/** The outcomes in the months of some dates. */
export function useOutcomes(...dates: string[]): Outcomes | undefined {
  const app = useApp();
  const months = [...new Set(dates.map((date) => date.slice(0, 7)))];
  const loaded = useLoaded<Outcomes>(
    async () => Object.assign({}, ...(await Promise.all(months.map((month) => loadOutcomes(app, month))))),
    [useObserved(app.history.arrivals)],
  );
  return isRefusal(loaded) ? {} : loaded;
}
