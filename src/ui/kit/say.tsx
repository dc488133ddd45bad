import { type ComponentChildren, h, isValidElement, type VNode } from 'preact';
import type { MessageId, MessageValues, Text } from '../../core/message.ts';
import { say } from '../../language/say.ts';

/** Draws what a message has between `<name>` and `</name>`. */
export type Tag = (inside: ComponentChildren) => ComponentChildren;

export function linkTo(href: string): Tag {
  return (inside) => <a href={href}>{inside}</a>;
}

/** Like `MessageValues`, for the messages that have tags. Only `Say` can show them. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging.
export interface TaggedValues {}

type Catalog = MessageValues & TaggedValues;

/** An element may stand wherever a text may. */
type WithElements<Given> = {
  readonly [Name in keyof Given]: Text extends Given[Name] ? Given[Name] | VNode : Given[Name];
};

type SayProps<Id extends keyof Catalog> = { readonly id: Id } & (Catalog[Id] extends undefined
  ? { readonly values?: undefined }
  : { readonly values: WithElements<Catalog[Id]> });

/** The build writes `<name>` between these two private characters, and `</name>` as the two alone. */
const MARK = /\uE000(\w*)\uE001/;

/**
 * A message with elements in it, so that a sentence is translated whole. A tag with no function among the values is the
 * HTML element of its name.
 */
export function Say<Id extends keyof Catalog>({ id, values }: SayProps<Id>): VNode {
  const given: Record<string, unknown> = values ?? {};
  const marked = Object.entries(given).map(([name, value]) => [name, markOf(name, value)]);
  const pieces = say(id as MessageId, Object.fromEntries(marked)).split(MARK);

  const readUntilClosed = (): ComponentChildren[] => {
    const children: ComponentChildren[] = [pieces.shift()];
    for (let name = pieces.shift(); name; name = pieces.shift()) {
      const [value, inside] = [given[name], readUntilClosed()];
      if (isValidElement(value)) children.push(value);
      else children.push(typeof value === 'function' ? value(inside) : h(name, null, inside));
      children.push(pieces.shift());
    }
    return children;
  };
  return <>{readUntilClosed()}</>;
}

/** An element goes through the wording as an empty tag. A string loses any mark, so that nobody can type a tag. */
function markOf(name: string, value: unknown): unknown {
  if (isValidElement(value)) return `\uE000${name}\uE001\uE000\uE001`;
  return typeof value === 'string' ? value.replaceAll('\uE000', '') : value;
}
