import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Day } from '../../formats/api.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { recallUnder } from '../storage/kept-under.ts';

/** Stands in for any page that only the server can draw, such as the calendar of past days. */
export function OfflinePage(): VNode {
  const { site, storage, hrefOf } = useApp();
  const days = useLoaded(async () => Object.values(await recallUnder<Day>(storage, 'days/')).reverse(), []);
  useEffect(() => {
    // A language was chosen with no network, and this device has none of it: the player stays in the one that it has.
    const chosen = `${site.root}${storage.texts.read('language')}/`;
    if (chosen === site.base || !location.pathname.startsWith(chosen)) return;
    storage.texts.remove('language');
    location.replace(location.href.replace(chosen, site.base));
  }, []);
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, []);
  return (
    <div class="page">
      <h1>{say('offline.heading')}</h1>
      <p class="notice warn" role="alert">
        {say('offline.notice')}
      </p>
      <p class="row">
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {say('offline.tryAgain')}
        </button>
        <a class="button" href={hrefOf({ page: 'home' })}>
          {say('offline.home')}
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
