import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_WAIT_SECONDS } from '../../formats/groups.ts';
import { batches } from '../../store/batches.ts';
import type { Database } from '../../store/tables.ts';

const LOOK_EVERY_MS = 250;

export interface Wait {
  readonly group: string;
  readonly column: 'version' | 'member_version';
  readonly after: number;
}

interface Waiter extends Wait {
  readonly until: number;
  end(): void;
}

/** Resolves once the version is another, or the group is gone, or the wait has lasted too long, or on the signal. */
export type Watch = (wait: Wait, signal: AbortSignal) => Promise<void>;

/**
 * While anybody waits, one query looks at the versions of all their groups. So servers need no channel to each other,
 * and a restart loses nothing.
 */
export function watchGroups(db: Database, stopping?: AbortSignal): Watch {
  const waiters = new Set<Waiter>();
  let isLooking = false;

  async function look(): Promise<void> {
    // One who comes during the query may know a later version than it finds.
    const asked = [...waiters];
    const versions = new Map<string, Record<Wait['column'], number>>();
    for await (const ids of batches([...new Set(asked.map(({ group }) => group))])) {
      const rows = db.selectFrom('groups').select(['id', 'version', 'member_version']).where('id', 'in', ids);
      for (const row of await rows.execute()) versions.set(row.id, row);
    }
    const now = performance.now();
    for (const { group, column, after, until, end } of asked) {
      if (versions.get(group)?.[column] !== after || now >= until) end();
    }
  }

  function endAll(): void {
    for (const { end } of waiters) end();
  }

  async function keepLooking(): Promise<void> {
    isLooking = true;
    while (waiters.size > 0) {
      // When the database fails, each request goes on to meet and report that for itself.
      await sleep(LOOK_EVERY_MS, undefined, { signal: stopping }).then(look).catch(endAll);
    }
    isLooking = false;
  }

  return (wait, signal) =>
    new Promise((resolve) => {
      if (signal.aborted) return resolve();
      const waiter: Waiter = {
        ...wait,
        until: performance.now() + MAX_WAIT_SECONDS * 1000 - 2 * LOOK_EVERY_MS,
        end() {
          waiters.delete(waiter);
          resolve();
        },
      };
      waiters.add(waiter);
      signal.addEventListener('abort', waiter.end);
      if (!isLooking) keepLooking();
    });
}
