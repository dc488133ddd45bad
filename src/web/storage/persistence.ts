import { keep, recall } from './kept.ts';
import type { OpenStorage } from './storage.ts';

const ASKED_KEY = 'asked-to-persist-at';
/** Some browsers put the question to the player, and others say yes only once a site has been used for a while. */
const ASK_EVERY_MS = 7 * 86_400_000;

/** Asks the browser never to clear the history, now that there is one to lose. */
export async function askToPersist(storage: OpenStorage): Promise<void> {
  if (Math.abs(Date.now() - ((await recall<number>(storage, ASKED_KEY)) ?? 0)) < ASK_EVERY_MS) return;
  await keep(storage, ASKED_KEY, Date.now());
  await storage.persist();
}
