import { isFull } from '../../community/allowance.ts';
import { GROUP_ROOM } from '../../community/groups/room.ts';
import { syncRoom } from '../../community/sync.ts';
import type { Health } from '../../formats/api.ts';
import { slotId } from '../../games/slots.ts';
import { unfilledSlots } from '../../publishing/days/release.ts';
import { misdatedDays } from '../../publishing/days/withdraw.ts';
import { today } from '../../publishing/publisher.ts';
import type { ServerContext } from '../context.ts';
import { waitAtMost } from '../http/wait-at-most.ts';

const HEALTH_PATIENCE_MS = 10_000;

/** Why a slot is empty stays on the desk: the reason may quote an unpublished puzzle. */
async function examine(context: ServerContext, date: string): Promise<Health> {
  const unfilled = (await unfilledSlots(context, date)).map(({ slot }) => slotId(slot));
  const room = syncRoom(context);
  const problems: Health['problems'] = [];
  if (context.isWritable?.() === false) problems.push('cannot-write');
  // An operator who gives sync no room has turned it off.
  if (room.capacity > 0 && (await isFull(context, room))) problems.push('sync-full');
  if (context.site.options.groups.isOn && (await isFull(context, GROUP_ROOM))) problems.push('groups-full');
  if ((await misdatedDays(context)).length > 0) problems.push('misdated-day');

  const status = unfilled.length + problems.length > 0 ? 'degraded' : 'ok';
  return { status, database: 'ok', date, unfilled, ...(problems.length > 0 && { problems }) };
}

export async function checkHealth(context: ServerContext): Promise<Health> {
  const date = today(context);
  const health = await waitAtMost(HEALTH_PATIENCE_MS, examine(context, date));
  return health ?? { status: 'down', database: 'unavailable', date };
}
