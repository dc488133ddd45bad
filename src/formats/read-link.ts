import { message } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';
import type { Draft } from '../game/fields.ts';
import { CHECKSUM_BYTES, checksum, namesIn, VERSION } from './link.ts';
import { readLink1 } from './released-link-1.ts';

/** Longer than the link of any puzzle within the games' own limits. */
export const MAX_LINK_CHARACTERS = 65_536;

export const DAMAGED = refuse('damaged-link', message('link.damaged'));
export const NEWER = refuse('newer-link', message('link.newer'));

/** Mail and chat programs escape characters that need no escaping, and add an escaped space. */
export function unescaped(fragment: string): string {
  return fragment.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`text=${run}`).get('text') ?? run);
}

/**
 * Reads a fragment, with or without its `#`. The result is only a draft: a workshop's `compose`, run as a job, checks
 * and solves it, so a link can neither lie about its solutions nor hold up the page.
 */
export function parseFragment(fragment: string): Draft | Refusal<'empty-link' | 'damaged-link' | 'newer-link'> {
  if (fragment === '' || fragment === '#') return refuse('empty-link', message('link.empty'));
  const bytes = fragment.length <= MAX_LINK_CHARACTERS ? bytesOf(fragment) : undefined;
  if (!bytes || bytes.length <= CHECKSUM_BYTES) return DAMAGED;
  if (new DataView(bytes.buffer).getUint32(0) !== checksum(bytes.subarray(CHECKSUM_BYTES))) return DAMAGED;
  const version = bytes[CHECKSUM_BYTES];
  if (version > VERSION) return NEWER;
  const text = new TextDecoder().decode(bytes.subarray(CHECKSUM_BYTES + 1));
  if (version < VERSION) return (version === 1 && readLink1(text.split('|'))) || DAMAGED;
  return draftOfText(text);
}

export function draftOfText(text: string): Draft | Refusal<'newer-link'> {
  const values = text.split('|');
  const names = namesIn(values[0]);
  // To pass over a field that this release lacks would be to open another puzzle.
  if (!names || values.length > names.length) return NEWER;
  const filled = values.map((value, index) => [names[index], value]).filter(([, value]) => value);
  return Object.fromEntries(filled);
}

export function bytesOf(fragment: string): Uint8Array | undefined {
  // A link that ends a sentence often takes the sentence's punctuation with it.
  const base64url = /^#?([\w-]+)[.,;:!?)\]>"'”’»。\s\p{Cf}]*$/u.exec(unescaped(fragment))?.[1];
  if (!base64url || base64url.length % 4 === 1) return undefined;
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
