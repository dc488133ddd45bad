import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { Playable } from '../../player/game.ts';
import type { App } from '../app/context.ts';
import { recall } from '../storage/kept.ts';
import { nameOf } from './unpublished.ts';

/** The puzzle in a link's fragment, under the ID of the player's latest game of it. */
export async function openLink({ storage, runJob }: App, fragment: string): Promise<Playable | Refusal> {
  const composed = await runJob('composeLink', fragment);
  if (isRefusal(composed)) return composed;
  const { puzzle } = composed;
  const name = await nameOf(puzzle);
  return { ...puzzle, id: (await recall<string>(storage, name)) ?? name, revision: 1 };
}
