import { makeFragment } from '../../formats/link.ts';
import type { Save } from '../../formats/save.ts';
import { RULES } from '../../games/parts.ts';
import { isOver } from '../../player/game.ts';
import type { App } from '../app/context.ts';
import { loadGame } from '../host/session.ts';
import { type KeptPractice, PRACTICE_PREFIX, UNPUBLISHED_PREFIX } from '../host/unpublished.ts';
import { keep, recall } from '../storage/kept.ts';
import { recallUnder } from '../storage/kept-under.ts';

/** What leads back to the events of practice and shared games. */
export async function exportOpenGames({ storage }: App): Promise<Save['openGames']> {
  const practice = Object.entries(await recallUnder<KeptPractice>(storage, PRACTICE_PREFIX)).map(([key, kept]) => [
    key,
    typeof kept === 'string' ? kept : makeFragment(RULES.of(kept.game).draftOf(kept)),
  ]);
  return { ...(await recallUnder<string>(storage, UNPUBLISHED_PREFIX)), ...Object.fromEntries(practice) };
}

/** A game that this device has under way stays open. */
export async function importOpenGames(app: App, games: Save['openGames']): Promise<void> {
  for (const [key, value] of Object.entries(games)) {
    if (!key.startsWith(PRACTICE_PREFIX) && !key.startsWith(UNPUBLISHED_PREFIX)) continue;
    const own = await recall<KeptPractice>(app.storage, key);
    const game = typeof own === 'object' ? await loadGame(app, own) : undefined;
    if (!own || (game && (!game.outcome.played || isOver(game)))) await keep(app.storage, key, value);
  }
}
