/*
 * Pure code never writes a sentence. It returns a message, an ID with its values, and an edge (a page, a command, the
 * library) puts that into words with `language/say.ts`. An ID is always written as one whole literal, because the build
 * finds it by that.
 */

/** The values that each message takes, by its ID. `scripts/messages/declare.js` fills it from the English files. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging.
export interface MessageValues {}

export type MessageId = keyof MessageValues;

/** The ID of a message that takes no values. */
export type BareId = { [Id in MessageId]: MessageValues[Id] extends undefined ? Id : never }[MessageId];

/** A list is its parts, run together. */
export type Value = Text | number | readonly Text[];

export type Values = Readonly<Record<string, Value | boolean>>;

/** Plain data, so it can cross from a worker or rest in the database. */
export interface Message {
  readonly id: MessageId;
  readonly values?: Values;
}

/**
 * Anything that can be put into words. A string is shown as it is: mathematics, what somebody typed, or the English of
 * the desk and the command line.
 */
export type Text = string | Message;

export function message(id: BareId): Message;
export function message<Id extends MessageId>(id: Id, values: MessageValues[Id]): Message;
/* @__NO_SIDE_EFFECTS__ */
export function message(id: MessageId, values?: Values): Message {
  return values ? { id, values } : { id };
}

export function joined(parts: readonly Text[], between: Text = ' '): Text {
  return message('list.parts', { parts: parts.flatMap((part, index) => (index === 0 ? [part] : [between, part])) });
}

/** "2, 3, 5". */
export function enumerated(items: readonly Text[]): Text {
  return joined(items, message('list.comma'));
}

/** "2, 3 and 5". */
export function listed(items: readonly Text[], word: 'and' | 'or' = 'and'): Text {
  if (items.length < 2) return items[0] ?? '';
  const ends = { first: enumerated(items.slice(0, -1)), last: items.slice(-1) };
  return message(word === 'and' ? 'list.and' : 'list.or', ends);
}
