import { message } from '../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { Draft } from '../game/fields.ts';
import { base64urlOf, textOf } from './link.ts';
import { bytesOf, DAMAGED, draftOfText, MAX_LINK_CHARACTERS, NEWER } from './read-link.ts';

/*
 * A set's fragment is `set1.` and base64url of zlib data, which has its own checksum. That is UTF-8 text: the title,
 * and then a line for each puzzle, as in a link of version 2. Puzzles on one topic are so alike that thirty fit a QR code.
 */
const VERSION = 1;
const MAX_TEXT_BYTES = 262_144;
export const MAX_SET_PUZZLES = 100;

export interface PuzzleSet {
  readonly title: string;
  readonly drafts: readonly Draft[];
}

/** Throws on data that is damaged, or that unpacks to too much. */
async function through(stream: CompressionStream, bytes: Uint8Array): Promise<Uint8Array> {
  const reader = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(stream).getReader();
  const all: number[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (all.length + next.value.length > MAX_TEXT_BYTES) {
      await reader.cancel();
      throw new RangeError('The set is too large');
    }
    for (const byte of next.value) all.push(byte);
  }
  return Uint8Array.from(all);
}

export async function makeSetFragment({ title, drafts }: PuzzleSet): Promise<string> {
  const text = [title.replace(/\s+/g, ' '), ...drafts.map(textOf)].join('\n');
  return `set${VERSION}.${base64urlOf(await through(new CompressionStream('deflate'), new TextEncoder().encode(text)))}`;
}

/** As with one puzzle's link, the drafts are not trusted until a workshop has composed them. */
export async function parseSetFragment(fragment: string): Promise<PuzzleSet | Refusal> {
  const [, version, data = ''] = /^#?set(\d+)\.(.*)$/s.exec(fragment) ?? [];
  if (Number(version) > VERSION) return NEWER;
  const packed = data.length <= MAX_LINK_CHARACTERS ? bytesOf(data) : undefined;
  const bytes = packed && (await through(new DecompressionStream('deflate'), packed).catch(() => undefined));
  const [title, ...lines] = new TextDecoder().decode(bytes).split('\n');
  if (lines.length === 0) return DAMAGED;
  if (lines.length > MAX_SET_PUZZLES)
    return refuse('limit', message('teacher.tooManyPuzzles', { most: MAX_SET_PUZZLES }));
  const drafts = lines.map(draftOfText);
  return drafts.find((draft) => isRefusal(draft)) ?? { title, drafts: drafts as Draft[] };
}
