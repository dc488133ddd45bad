import { makeFragment } from '../../formats/link.ts';
import { type Puzzle, rulesOf } from '../../games/registry.ts';
import type { Playable } from '../../player/game.ts';
import { hrefOf } from '../site.ts';
import { keep, recall } from '../storage/database.ts';
import { newId } from '../surroundings.ts';

/** Keeps an ID within what an event may hold. Puzzles that differ only beyond it would merely share a history. */
const LONGEST_NAME = 2000;

function nameOf(puzzle: Puzzle): string {
  return `unpublished/${puzzle.game}/${rulesOf(puzzle.game).fingerprint(puzzle)}`.slice(0, LONGEST_NAME);
}

/** A practice or shared puzzle, under the ID of the player's latest game of it. */
export async function resume(puzzle: Puzzle): Promise<Playable> {
  const name = nameOf(puzzle);
  return { ...puzzle, id: (await recall<string>(name)) ?? name, revision: 1 };
}

/** The puzzle under a new ID, and so with an empty board. */
export async function begin(puzzle: Puzzle): Promise<Playable> {
  const id = `unpublished/${puzzle.game}/${newId()}`;
  await keep(nameOf(puzzle), id);
  return { ...puzzle, id, revision: 1 };
}

export function linkTo(puzzle: Puzzle): string {
  return `${hrefOf({ page: 'play' })}#${makeFragment(puzzle)}`;
}
