import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { Calendar, Day, Today } from '../../formats/api.ts';
import { clockCorrection, publisherDay } from '../../player/clock.ts';
import { noteAnswer, noteFailure } from '../platform/connection.ts';
import { observable } from '../platform/observable.ts';
import { keep, recall, recallUnder } from '../storage/database.ts';
import { SITE } from './site.ts';

/** How long a slow network may hold back a copy that is already on the device. */
const PATIENCE_MS = 3000;
/** The same for a copy of today that is no longer today's, and so is only better than nothing. */
const OUTDATED_PATIENCE_MS = 20_000;
const CHECK_EVERY_MS = 60_000;
const TICK_MS = 1000;

/** The latest day that the site is known to have released. It is a new object after every check. */
export const latestDay = observable<Today | Refusal | undefined>(undefined);

let heard: Today | undefined;
/** The latest check reached a running server, whose word on the date beats any clock. */
let isConfirmed = false;
let correction = 0;

/** The time, set right if the device's clock is on the wrong day. */
export function now(): number {
  return Date.now() + correction;
}

export function today(): string {
  return heard && isConfirmed ? heard.date : publisherDay(heard, now());
}

interface LoadOptions<Data> {
  onFresh?(data: Data, headers: Headers): void;
  isOutdated?(copy: Data): boolean;
}

/** The network first, and else the copy that an earlier visit kept. */
async function load<Data>(path: string, { onFresh, isOutdated }: LoadOptions<Data> = {}): Promise<Data | Refusal> {
  const fetching = (async (): Promise<Data | Refusal> => {
    const response = await fetch(`${SITE.base}api/${path}.json`, { cache: 'no-cache' });
    if (response.status === 404) return refuse('unpublished', 'No puzzle has been published for this day.');
    if (!response.ok) throw new Error(response.statusText);
    const data: Data = await response.json();
    onFresh?.(data, response.headers);
    void keep(path, data);
    return data;
  })().catch(() => {
    noteFailure();
    return refuse('offline', 'The site cannot be reached, and this device has no copy of this day.');
  });
  const within = async (ms: number): Promise<Data | undefined> => {
    const first = await Promise.race([fetching, new Promise<undefined>((giveUp) => setTimeout(giveUp, ms))]);
    if (!first) noteFailure();
    return isRefusal(first) ? undefined : first;
  };

  const prompt = await within(PATIENCE_MS);
  const copy = prompt ? undefined : await recall<Data>(path);
  if (!copy) return fetching;
  return (isOutdated?.(copy) && (await within(OUTDATED_PATIENCE_MS))) || copy;
}

export function loadDay(date: string): Promise<Day | Refusal> {
  return load(`days/${date}`);
}

/** The days that play with no network, latest first. */
export async function keptDays(): Promise<Day[]> {
  return Object.values(await recallUnder<Day>('days/')).reverse();
}

/** One that is not fresh says nothing of the days since it was. */
export async function loadCalendar(): Promise<{ calendar: Calendar; isFresh: boolean }> {
  let isFresh = false;
  const calendar = await load<Calendar>('calendar', {
    onFresh() {
      isFresh = true;
    },
  });
  return { calendar: isRefusal(calendar) ? { dates: [], missing: {} } : calendar, isFresh };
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
      isConfirmed = !SITE.isStatic;
      latestDay.set(day);
      void keep(`days/${day.date}`, day);
      noteAnswer();
    },
    isOutdated: ({ nextReleaseAt }) => Date.parse(nextReleaseAt) <= now(),
  });
  if (!fresh) {
    if (!isRefusal(loaded)) heard ??= loaded;
    isConfirmed = false;
    latestDay.set(heard ? { ...heard } : loaded);
  }

  // A release that is overdue is asked for less and less often.
  const fromRelease = heard ? Math.abs(Date.parse(heard.nextReleaseAt) - now()) : CHECK_EVERY_MS;
  [checkedAt, pause] = [Date.now(), Math.min(CHECK_EVERY_MS, fromRelease)];
}

function checkIfVisible(): void {
  if (!document.hidden) void checkToday();
}

/** Keeps `latestDay` current: at midnight, each minute for revisions, and when the page or the network comes back. */
export function followDays(): void {
  void checkToday();
  // Timers stand still while a device sleeps, and it may wake with no event. The clock tells.
  setInterval(() => Math.abs(Date.now() - checkedAt) >= pause && checkIfVisible(), TICK_MS);
  document.addEventListener('visibilitychange', checkIfVisible);
  addEventListener('focus', checkIfVisible);
  addEventListener('online', checkIfVisible);
}
