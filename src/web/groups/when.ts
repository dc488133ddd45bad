import { currentLanguage } from '../../language/current.ts';
import { longDate } from '../../language/dates.ts';
import { say } from '../../language/say.ts';

/** An instant on this device's clock, as date and time fields hold it. */
export interface LocalParts {
  readonly date: string;
  readonly time: string;
}

export function localParts(instant: string): LocalParts {
  const at = new Date(instant);
  const shifted = new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString();
  return { date: shifted.slice(0, 10), time: shifted.slice(11, 16) };
}

/** "Fri, Mar 14, 6:00 PM", in the reader's time zone. */
export function whenOf(instant: string): string {
  return say('groups.when', {
    date: longDate(localParts(instant).date, { weekday: 'short', month: 'short', day: 'numeric' }),
    time: new Date(instant).toLocaleTimeString(currentLanguage().locale, { timeStyle: 'short' }),
  });
}
