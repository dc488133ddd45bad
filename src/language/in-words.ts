import type { Message } from '../core/message.ts';
import { worded, wordings } from './say.ts';

/** The same data, with a string in place of each message. */
export type InWords<Data> = Data extends Message
  ? string
  : Data extends object
    ? { [Key in keyof Data]: InWords<Data[Key]> }
    : Data;

/** Puts every message within some data into words, for data that is about to leave: as JSON, or to a caller. */
export function inWords<Data>(data: Data): InWords<Data>;
export function inWords(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(inWords);
  if (data?.constructor !== Object) return data;
  if (wordings.has((data as Message).id)) return worded(data as Message);
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, inWords(value)]));
}
