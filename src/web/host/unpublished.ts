import { makeFragment } from '../../formats/link.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { Game, Playable } from '../../player/game.ts';
import { loadRules } from '../games/rules.ts';
import { hrefOf } from '../site.ts';
import { keep, recall } from '../storage/database.ts';
import { newId } from '../surroundings.ts';

/** Keeps an ID within what an event may hold. Puzzles that differ only beyond it would merely share a history. */
const LONGEST_NAME = 2000;

async function nameOf(puzzle: Puzzle): Promise<string> {
  const rules = await loadRules(puzzle.game);
  return `unpublished/${puzzle.game}/${rules.fingerprint(puzzle)}`.slice(0, LONGEST_NAME);
}

/** A practice or shared puzzle, under the ID of the player's latest game of it. */
export async function resume(puzzle: Puzzle): Promise<Playable> {
  const name = await nameOf(puzzle);
  return { ...puzzle, id: (await recall<string>(name)) ?? name, revision: 1 };
}

/** The puzzle under a new ID, and so with an empty board. */
export async function begin(puzzle: Puzzle): Promise<Playable> {
  const id = `unpublished/${puzzle.game}/${newId()}`;
  await keep(await nameOf(puzzle), id);
  return { ...puzzle, id, revision: 1 };
}

export function linkTo({ rules, puzzle }: Game): string {
  return `${hrefOf({ page: 'play' })}#${makeFragment(rules.draftOf(puzzle))}`;
}
