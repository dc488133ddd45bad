import type { Calendar, Day, Today } from '../formats/api.ts';
import { isRefusal, type Refusal, refuse } from '../math/refusal.ts';
import { clockCorrection, publisherDay } from '../player/clock.ts';
import { observable } from './observable.ts';
import { SITE } from './site.ts';
import { keep, recall } from './storage/database.ts';

/** How long a slow network may hold back a copy that is already on the device. */
const PATIENCE_MS = 3000;
const CHECK_EVERY_MS = 60_000;
const SOONEST_CHECK_MS = 2000;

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

/** The network first, and else the copy that an earlier visit kept. */
async function load<Data>(path: string, onFresh?: (data: Data, headers: Headers) => void): Promise<Data | Refusal> {
  const fetching = (async (): Promise<Data | Refusal> => {
    const response = await fetch(`${SITE.base}api/${path}.json`, { cache: 'no-cache' });
    if (response.status === 404) return refuse('unpublished', 'No puzzle has been published for this day.');
    if (!response.ok) throw new Error(response.statusText);
    const data: Data = await response.json();
    onFresh?.(data, response.headers);
    void keep(path, data);
    return data;
  })().catch(() => refuse('offline', 'The site cannot be reached, and this device has no copy of this day.'));

  const first = await Promise.race([fetching, new Promise<void>((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  return first && !isRefusal(first) ? first : ((await recall<Data>(path)) ?? fetching);
}

export function loadDay(date: string): Promise<Day | Refusal> {
  return load(`days/${date}`);
}

/** Without one, no day is known to have been missed. */
export async function loadCalendar(): Promise<Calendar> {
  const calendar = await load<Calendar>('calendar');
  return isRefusal(calendar) ? { dates: [], missing: {} } : calendar;
}

let timer: ReturnType<typeof setTimeout> | undefined;

async function checkToday(): Promise<void> {
  let fresh: Today | undefined;
  const loaded = await load<Today>('today', (day, headers) => {
    const serverTime = Date.parse(headers.get('date') ?? '') + Number(headers.get('age')) * 1000;
    correction = clockCorrection(day, Date.now(), serverTime);
    fresh = heard = day;
    isConfirmed = !SITE.isStatic;
    latestDay.set(day);
    void keep(`days/${day.date}`, day);
  });
  if (!fresh) {
    if (!isRefusal(loaded)) heard ??= loaded;
    isConfirmed = false;
    latestDay.set(heard ? { ...heard } : loaded);
  }

  // A release that is overdue is asked for less and less often.
  const fromRelease = heard ? Math.abs(Date.parse(heard.nextReleaseAt) - now()) : CHECK_EVERY_MS;
  clearTimeout(timer);
  timer = setTimeout(checkIfVisible, Math.max(SOONEST_CHECK_MS, Math.min(CHECK_EVERY_MS, fromRelease)));
}

function checkIfVisible(): void {
  if (!document.hidden) void checkToday();
}

/** Keeps `latestDay` current: at midnight, each minute for revisions, and when the page or the network comes back. */
export function followDays(): void {
  void checkToday();
  document.addEventListener('visibilitychange', checkIfVisible);
  addEventListener('focus', checkIfVisible);
  addEventListener('online', checkIfVisible);
}
