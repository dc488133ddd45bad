import { isRefusal } from '../../core/refusal.ts';
import type { Calendar } from '../../formats/api.ts';
import type { Days } from './days.ts';

/** One that is not fresh says nothing of the days since it was. */
export async function loadCalendar(days: Days): Promise<{ calendar: Calendar; isFresh: boolean }> {
  let isFresh = false;
  const calendar = await days.load<Calendar>('calendar', {
    onFresh() {
      isFresh = true;
    },
  });
  return { calendar: isRefusal(calendar) ? { dates: [], missing: {} } : calendar, isFresh };
}
