import type { Draft } from '../game/fields.ts';
import { GAMES } from '../games/registry.ts';

/*
 * A fragment is base64url of: a checksum of the rest (4 bytes), the version (1 byte), and the version's own content.
 * That envelope never changes, which is how a link from a newer release is told from a damaged one.
 * Version 2 holds the game, the level and the game's own fields, in UTF-8, between bars, without the empty ones at the
 * end. So when a game gains a last field, its old links read the same, and so do new ones that leave the field empty.
 */
export const VERSION = 2;
export const CHECKSUM_BYTES = 4;

/** What a link to this game holds, in order. */
export function namesIn(game: string): string[] | undefined {
  const fields = GAMES.find(({ id }) => id === game)?.fields;
  return fields && ['game', 'level', ...fields.map(({ name }) => name)];
}

/** FNV-1a, 32 bits. It guards against accidents; nothing in a link is trusted. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** A puzzle as version 2 holds it. */
export function textOf(draft: Draft): string {
  const values = (namesIn(draft.game) ?? ['game']).map((name) => draft[name] ?? '');
  return values.slice(0, values.findLastIndex(Boolean) + 1).join('|');
}

/** What follows `#` in the permanent link to a puzzle, given as its rules' `draftOf`. */
export function makeFragment(draft: Draft): string {
  const bytes = Uint8Array.of(...new Uint8Array(CHECKSUM_BYTES), VERSION, ...new TextEncoder().encode(textOf(draft)));
  new DataView(bytes.buffer).setUint32(0, checksum(bytes.subarray(CHECKSUM_BYTES)));
  return base64urlOf(bytes);
}

export function base64urlOf(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}
