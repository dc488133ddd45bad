import { plural, select } from '@messageformat/runtime';
import type { BareId, MessageId, MessageValues, Text, Values } from '../core/message.ts';
import { currentSpeech, type Wording } from './current.ts';
import { currentNotation, notated } from './notation.ts';
import { grouped } from './numbers.ts';

/** A compiled message calls this, `plural` and `select` by these names, besides what its language gives. */
const number = (_language: string, value: number, offset: number): string => grouped(value - offset);

/** The names of values that are somebody's own text, which no notation may change. */
const AS_WRITTEN = /^(asWritten|typed|attempt|title|note|group|site|editor)$|name$/i;

export const wordings = new Map<string, Wording>();

/**
 * The build wraps each ID in the source in a call of this, with the compiled wording. So words travel with the code that
 * uses them, and a page loads no others.
 */
export function learn(id: string, wording: Wording): string {
  wordings.set(id, wording);
  return id;
}

/** A message in words. Call it when the words are needed, never as a module loads. */
export function say(id: BareId): string;
export function say<Id extends MessageId>(id: Id, values: MessageValues[Id]): string;
export function say(id: MessageId, values: Values = {}): string {
  const speech = currentSpeech();
  // In a page's build, the wording itself stands for the ID.
  const wording = (speech.wordings ?? wordings).get(id) ?? id;
  if (typeof wording === 'string') return wording;
  const inWords = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object'
      ? runTogether([value].flat())
      : typeof value === 'string' && !AS_WRITTEN.test(name)
        ? notated(value)
        : value,
  ]);
  return wording(Object.fromEntries(inWords), { plural, select, number, ...speech });
}

/** Among numbers with a decimal comma, a list takes semicolons. */
function runTogether(parts: readonly Text[]): string {
  const words = parts.map(worded);
  const hasCommas = currentNotation().decimal === ',' && /\d,\d/.test(words.join(' '));
  return words.map((part) => currentSpeech().isolate(hasCommas ? part.replace(/^[,،] $/, '; ') : part)).join('');
}

/** Any text in words, and its mathematics in the reader's notation. */
export function worded(text: Text): string {
  return typeof text === 'string' ? notated(text) : say(text.id, text.values as never);
}
