import { SITE } from '../app/site.ts';
import { noteFailure, reconnections } from '../platform/connection.ts';
import { keep, recall } from '../storage/database.ts';
import { arrivals } from '../storage/history.ts';
import { SYNC_KEY } from '../storage/records.ts';

/** Goes when the browser clears its storage, which is the moment to ask again. */
const ASKED_KEY = 'asked-for-sync-code';

/** Starts syncing if this device has joined, even if only its cookie remembers that. Others load no sync code. */
async function resumeSync(): Promise<void> {
  if (await recall(SYNC_KEY)) return (await import('./client.ts')).wakeSync();
  if (await recall(ASKED_KEY)) return;
  const response = await fetch(`${SITE.base}api/sync`);
  if (!response.ok) return;
  const { code }: { code?: string } = await response.json();
  if (code) await (await import('./client.ts')).adoptIfNone(code);
  await keep(ASKED_KEY, true);
}

/** Resumes sync now, or when another tab starts it, or when the network is back. */
export function followSync(): void {
  const resume = (): void => void resumeSync().catch(noteFailure);
  resume();
  arrivals.watch(resume);
  reconnections.watch(resume);
}
