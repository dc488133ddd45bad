import { makeFragment } from '../../formats/link.ts';
import type { Save } from '../../formats/save.ts';
import { RULES } from '../../games/parts.ts';
import { isOver } from '../../player/game.ts';
import { loadGame } from '../host/session.ts';
import { type KeptPractice, PRACTICE_PREFIX, UNPUBLISHED_PREFIX } from '../host/unpublished.ts';
import { keep, recall, recallUnder } from '../storage/database.ts';

/** What leads back to the events of practice and shared games. */
export async function exportOpenGames(): Promise<Save['openGames']> {
  const practice = Object.entries(await recallUnder<KeptPractice>(PRACTICE_PREFIX)).map(([key, kept]) => [
    key,
    typeof kept === 'string' ? kept : makeFragment(RULES.of(kept.game).draftOf(kept)),
  ]);
  return { ...(await recallUnder<string>(UNPUBLISHED_PREFIX)), ...Object.fromEntries(practice) };
}

/** A game that this device has under way stays open. */
export async function importOpenGames(games: Save['openGames']): Promise<void> {
  for (const [key, value] of Object.entries(games)) {
    if (!key.startsWith(PRACTICE_PREFIX) && !key.startsWith(UNPUBLISHED_PREFIX)) continue;
    const own = await recall<KeptPractice>(key);
    const game = typeof own === 'object' ? await loadGame(own) : undefined;
    if (!own || (game && (!game.outcome.played || isOver(game)))) await keep(key, value);
  }
}
