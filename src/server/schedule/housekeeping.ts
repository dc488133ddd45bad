import { forgetPastShares } from '../../community/allowance.ts';
import { expireGroups } from '../../community/groups/expiry.ts';
import { expireEmptyCodes } from '../../community/sync.ts';
import { trimClosedReports } from '../../publishing/corrections/corrections.ts';
import type { Publisher } from '../../publishing/publisher.ts';

/** Clears away what visitors left behind. A server does it once a day; doing it again does no harm. */
export async function keepHouse(publisher: Publisher): Promise<void> {
  await forgetPastShares(publisher);
  await expireEmptyCodes(publisher);
  await expireGroups(publisher);
  await trimClosedReports(publisher);
}
