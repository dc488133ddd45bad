import { message } from '../../../../core/message.ts';
import { type Refusal, refuse } from '../../../../core/refusal.ts';
import { type LocalParts, localParts } from '../../when.ts';

/** With no date there is no deadline. One that has passed would open the solutions at once, so it may only stay as it is. */
export function readDeadline(
  { date, time }: LocalParts,
  now: number,
  present?: string | null,
): string | null | Refusal {
  if (!date) return null;
  const before = present ? localParts(present) : undefined;
  if (present && before?.date === date && before.time === time) return present;
  const due = new Date(`${date}T${time}`);
  return due.getTime() > now ? due.toISOString() : refuse('bad-deadline', message('owner.task.deadlinePassed'));
}
