import type { App } from '../app/context.ts';
import { SYNC_KEY } from '../history/records.ts';
import { keep, recall } from '../storage/kept.ts';

/** Goes when the browser clears its storage, which is the moment to ask again. */
const ASKED_KEY = 'asked-for-sync-code';

/** Starts syncing if this device has joined, even if only its cookie remembers that. Others load no sync code. */
async function resumeSync({ site, storage, signal, loadSync }: App): Promise<void> {
  if (await recall(storage, SYNC_KEY)) return (await loadSync()).wake();
  if (await recall(storage, ASKED_KEY)) return;
  const response = await fetch(`${site.root}api/sync`, { signal });
  if (!response.ok) return;
  const { code }: { code?: string } = await response.json();
  if (code) await (await loadSync()).adoptIfNone(code);
  await keep(storage, ASKED_KEY, true);
}

/** Resumes sync now, or when another tab starts it, or when the network is back. */
export function followSync(app: App): void {
  const resume = (): void => void resumeSync(app).catch(app.network.noteFailure);
  resume();
  app.history.arrivals.watch(resume);
  app.network.reconnections.watch(resume);
}
