import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from '@messageformat/parser';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A string literal that may be a message's ID. */
export const ID_LITERAL = /(["'])([a-z]+(?:\.\w+)+)\1/g;
export const TAG = /<(\/?)(\w+)>/g;

/** The files below `src/` that match, each with its path from the project's root. */
export function sourceFiles(pattern) {
  return readdirSync(join(ROOT, 'src'), { recursive: true })
    .map((name) => `src/${name.replaceAll(sep, '/')}`)
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));
}

export function idsIn(code) {
  return [...code.matchAll(ID_LITERAL)].map((match) => match[2]);
}

/** A language's files, each with its messages in ICU syntax by their IDs. */
export function messageFiles(code) {
  return sourceFiles(new RegExp(`/messages/(.+/)?${code}\\.json$`)).map(({ path, text }) => {
    try {
      return { path, messages: JSON.parse(text) };
    } catch (cause) {
      throw new Error(`${path}: ${cause.message}`, { cause });
    }
  });
}

/** Every message of a language, by its ID. */
export function readCatalog(code = 'en') {
  const catalog = new Map();
  for (const { path, messages } of messageFiles(code)) {
    for (const [id, source] of Object.entries(messages)) {
      if (idsIn(`'${id}'`).length === 0) throw new Error(`${path}: ${id} must have the form area.camelCase`);
      if (catalog.has(id)) throw new Error(`${path}: ${id} is already in another file`);
      catalog.set(id, source);
    }
  }
  return catalog;
}

const KINDS = { argument: 'text', select: 'choice', plural: 'number', selectordinal: 'number', function: 'number' };

/** What a message must be given: the kind of each value, by its name. */
export function valuesOf(source) {
  const values = new Map([...source.matchAll(TAG)].map(([, , name]) => [name, 'tag']));
  const collect = (tokens) => {
    for (const { type, arg, cases = [] } of tokens) {
      if (arg && (type !== 'argument' || !values.has(arg))) values.set(arg, KINDS[type]);
      for (const branch of cases) collect(branch.tokens);
    }
  };
  collect(parse(source));
  return values;
}
