import type { App } from '../app/context.ts';
import { announceChange } from '../history/archive.ts';
import { SYNC_KEY } from '../history/records.ts';
import { write } from '../history/writing.ts';

/** Kept while this device syncs. From then on each new event is also put in the outbox. */
export interface Membership {
  readonly code: string;
  readonly cursor?: string;
  /** The server has been sent all that this device had before it joined. */
  readonly hasSentAll?: boolean;
}

/** Is there when another device ended the code, until the player next starts sync. */
export const STOPPED_KEY = 'sync-stopped';

type Change = (present: Membership | undefined) => Membership | 'left' | 'erased' | undefined;

/** Decides from what is stored at that moment, since another tab may have changed it. */
export async function changeMembership(app: App, change: Change): Promise<void> {
  const isChanged = await write(app.storage, async (transaction) => {
    const kept = transaction.objectStore('kept');
    const next = change((await kept.get(SYNC_KEY)) as Membership | undefined);
    if (!next) return false;
    await (typeof next === 'string' ? kept.delete(SYNC_KEY) : kept.put(next, SYNC_KEY));
    await (next === 'erased' ? kept.put(true, STOPPED_KEY) : kept.delete(STOPPED_KEY));
    await transaction.objectStore('outbox').clear();
    return true;
  });
  if (isChanged) announceChange(app);
}

export function whileIn(code: string, next: ReturnType<Change>): Change {
  return (present) => (present?.code === code ? next : undefined);
}
