import { makeFragment } from '../../formats/link.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { Game, Playable } from '../../player/game.ts';
import type { App } from '../app/context.ts';
import { newId } from '../platform/random-id.ts';
import { keep } from '../storage/kept.ts';

/** Keeps an ID within what an event may hold. Puzzles that differ only beyond it would merely share a history. */
const MAX_NAME_LENGTH = 2000;

export const PRACTICE_PREFIX = 'practice/';
export const UNPUBLISHED_PREFIX = 'unpublished/';

/** A slot's open practice puzzle. One that came in a file is a link's fragment, and is checked as any link is. */
export type KeptPractice = Playable | string;

export async function nameOf(puzzle: Puzzle): Promise<string> {
  const rules = await RULES.load(puzzle.game);
  return `${UNPUBLISHED_PREFIX}${puzzle.game}/${rules.fingerprint(puzzle)}`.slice(0, MAX_NAME_LENGTH);
}

/** The puzzle under a new ID, and so with an empty board. */
export async function begin({ storage }: App, puzzle: Puzzle): Promise<Playable> {
  const id = `${UNPUBLISHED_PREFIX}${puzzle.game}/${newId()}`;
  await keep(storage, await nameOf(puzzle), id);
  return { ...puzzle, id, revision: 1 };
}

export function linkTo({ hrefOf }: App, { rules, puzzle }: Game): string {
  return `${hrefOf({ page: 'play' })}#${makeFragment(rules.draftOf(puzzle))}`;
}
