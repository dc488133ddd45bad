import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { Day, Today } from '../../formats/api.ts';
import { clockCorrection, publisherDay } from '../../player/clock.ts';
import type { App } from '../app/context.ts';
import { repeat, wait } from '../platform/lifetime.ts';
import { type Observable, observable } from '../platform/observable.ts';
import { keep, recall } from '../storage/kept.ts';

/** How long a slow network may hold back a copy that is already on the device. */
const MAX_WAIT_MS = 3000;
/** The same for a copy of today that is no longer today's, and so is only better than nothing. */
const MAX_OUTDATED_WAIT_MS = 20_000;
const CHECK_EVERY_MS = 60_000;
const TICK_MS = 1000;

interface LoadOptions<Data> {
  onFresh?(data: Data, headers: Headers): void;
  isOutdated?(copy: Data): boolean;
}

/** The site's published days, and the time as the site has it. */
export interface Days {
  /** The latest day that the site is known to have released. It is a new object after every check. */
  readonly latest: Observable<Today | Refusal | undefined>;
  /** The time, set right if the device's clock is on the wrong day. */
  now(): number;
  today(): string;
  /** A file of the API: from the network first, and else the copy that an earlier visit kept. */
  load<Data>(path: string, options?: LoadOptions<Data>): Promise<Data | Refusal>;
  loadDay(date: string): Promise<Day | Refusal>;
}

/** Keeps `latest` current: at midnight, each minute for revisions, and when the page or the network comes back. */
export function followDays({
  site,
  storage,
  network,
  signal,
}: Pick<App, 'site' | 'storage' | 'network' | 'signal'>): Days {
  const latest = observable<Today | Refusal | undefined>(undefined);
  let heard: Today | undefined;
  /** The latest check reached a running server, whose word on the date beats any clock. */
  let isConfirmed = false;
  let correction = 0;

  const now = (): number => Date.now() + correction;

  async function load<Data>(path: string, { onFresh, isOutdated }: LoadOptions<Data> = {}): Promise<Data | Refusal> {
    const fetching = (async (): Promise<Data | Refusal> => {
      const response = await fetch(`${site.root}api/${path}.json`, { cache: 'no-cache', signal });
      if (response.status === 404) return refuse('unpublished', message('app.dayUnpublished'));
      if (!response.ok) throw new Error(response.statusText);
      const data: Data = await response.json();
      onFresh?.(data, response.headers);
      void keep(storage, path, data);
      return data;
    })().catch(() => {
      network.noteFailure();
      return refuse('offline', message('app.dayUnreachable'));
    });
    const within = async (ms: number): Promise<Data | undefined> => {
      const first = await Promise.race([fetching, wait(ms, signal) as Promise<undefined>]);
      if (!first) network.noteFailure();
      return isRefusal(first) ? undefined : first;
    };

    const prompt = await within(MAX_WAIT_MS);
    const copy = prompt ? undefined : await recall<Data>(storage, path);
    if (!copy) return fetching;
    return (isOutdated?.(copy) && (await within(MAX_OUTDATED_WAIT_MS))) || copy;
  }

  let checkedAt = 0;
  let pause = CHECK_EVERY_MS;

  async function checkToday(): Promise<void> {
    [checkedAt, pause] = [Date.now(), CHECK_EVERY_MS];
    let fresh: Today | undefined;
    const loaded = await load<Today>('today', {
      onFresh(day, headers) {
        const serverTime = Date.parse(headers.get('date') ?? '') + Number(headers.get('age')) * 1000;
        correction = clockCorrection(day, Date.now(), serverTime);
        fresh = heard = day;
        isConfirmed = !site.isStatic;
        latest.set(day);
        void keep(storage, `days/${day.date}`, day);
        network.noteAnswer();
      },
      isOutdated: ({ nextReleaseAt }) => Date.parse(nextReleaseAt) <= now(),
    });
    if (!fresh) {
      if (!isRefusal(loaded)) heard ??= loaded;
      isConfirmed = false;
      latest.set(heard ? { ...heard } : loaded);
    }

    // A release that is overdue is asked for less and less often.
    const fromRelease = heard ? Math.abs(Date.parse(heard.nextReleaseAt) - now()) : CHECK_EVERY_MS;
    [checkedAt, pause] = [Date.now(), Math.min(CHECK_EVERY_MS, fromRelease)];
  }

  function checkIfVisible(): void {
    if (!document.hidden) void checkToday();
  }

  void checkToday();
  // Timers stand still while a device sleeps, and it may wake with no event. The clock tells.
  repeat(() => Math.abs(Date.now() - checkedAt) >= pause && checkIfVisible(), TICK_MS, signal);
  document.addEventListener('visibilitychange', checkIfVisible, { signal });
  addEventListener('focus', checkIfVisible, { signal });
  addEventListener('online', checkIfVisible, { signal });

  return {
    latest,
    now,
    today: () => (heard && isConfirmed ? heard.date : publisherDay(heard, now())),
    load,
    loadDay: (date) => load(`days/${date}`),
  };
}
