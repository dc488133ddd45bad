import type { Today } from '../formats/api.ts';
import { dateIn } from '../formats/dates.ts';

/** The day on which the clocks go back. */
export const MAX_DAY_MS = 25 * 3_600_000;

/**
 * What to add to the device's clock, given a response that has just arrived and the time that its headers tell.
 * A clock that agrees with the server about the day is trusted, being more exact than a header.
 */
export function clockCorrection({ nextReleaseAt }: Today, deviceTime: number, serverTime: number): number {
  const left = Date.parse(nextReleaseAt) - deviceTime;
  const isPlausible = left > 0 && left <= MAX_DAY_MS;
  return isPlausible || Number.isNaN(serverTime) ? 0 : serverTime - deviceTime;
}

/** The publisher's day at an instant, from the last that was heard of the site. */
export function publisherDay(heard: Today | undefined, now: number): string {
  if (heard && now < Date.parse(heard.nextReleaseAt)) return heard.date;
  return dateIn(heard?.timeZone ?? 'UTC', now);
}
