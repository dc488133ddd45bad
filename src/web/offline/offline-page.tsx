import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { keptDays } from '../app/days.ts';
import { hrefOf } from '../app/site.ts';
import { useLoaded } from '../kit/hooks.ts';

/** Stands in for any page that only the server can draw, such as the calendar of past days. */
export function OfflinePage(): VNode {
  const days = useLoaded(keptDays, []);
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, []);
  return (
    <div class="page">
      <h1>Past days on this device</h1>
      <p class="notice warn" role="alert">
        The site cannot be reached, so the page that you asked for cannot be shown. The days that you have opened still
        play.
      </p>
      <p class="row">
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
        <a class="button" href={hrefOf({ page: 'home' })}>
          Today’s puzzles
        </a>
      </p>
      {Array.isArray(days) &&
        days.map(({ date, puzzles }) => (
          <section key={date} class="card stack" aria-label={longDate(date)}>
            <h2>{longDate(date)}</h2>
            <p class="row">
              {puzzles.map((slot) => (
                <a key={slot.id} class="button small" href={hrefOf({ page: 'daily', slot, date })}>
                  {slotName(slot)}
                </a>
              ))}
            </p>
          </section>
        ))}
    </div>
  );
}
