import MessageFormat from '@messageformat/core';
import { isolate } from '../../src/language/isolate.ts';
import { readCatalog, TAG } from './catalog.js';

export const STRING_LITERAL = /"(?:[^"\\]|\\.)*"/g;
const VALUE = String.raw`\bd(?:\.\w+|\["\w+"\])`;
/** Its group is a value that is shown, and not one that only chooses a branch. */
const SHOWN_VALUE = new RegExp(
  String.raw`${STRING_LITERAL.source}|(?:plural|select)\(${VALUE}|(number\([^)]*\)|${VALUE})`,
  'g',
);

/** Turns a language's messages into source code. Where one is not translated yet, the English stands in. */
export function compilerOf(language, english) {
  const catalog = readCatalog(language.code);
  const compiler = new MessageFormat(language.code);
  const [{ id: rules, getCardinal }] = compiler.plurals;
  const isRightToLeft = language.dir === 'rtl';
  const helpers = new RegExp(String.raw`(?<![.\w])(plural|select|number|isolate|${rules})(?=[(,])`, 'g');

  function compiled(id) {
    const source = catalog.get(id) ?? english.get(id);
    try {
      return `${compiler.compile(source.replace(TAG, (_, closes, name) => `\uE000${closes ? '' : name}\uE001`))}`;
    } catch (cause) {
      throw new Error(`${language.code}: ${id} cannot be compiled: ${cause.message}`, { cause });
    }
  }

  /** A `Wording`, as `language/current.ts` has it. */
  function wordingOf(id) {
    const [, takesValues, plain] = /^\((d?)\) => (.*)$/s.exec(compiled(id));
    if (!takesValues) return plain;
    const body = isRightToLeft
      ? plain.replace(SHOWN_VALUE, (all, value) => (value ? `isolate(${value})` : all))
      : plain;
    const used = [...new Set(body.replace(STRING_LITERAL, '').match(helpers))];
    const names = used.map((name) => (name === rules ? `pluralOf: ${name}` : name));
    // It starts from a text, or two values that are numbers would be added up.
    return `(d${names.length > 0 ? `, { ${names} }` : ''}) => ${body.startsWith('"') ? '' : '"" + '}${body}`;
  }

  const speech = `{ language: ${JSON.stringify(language)}, pluralOf: ${getCardinal}, isolate: ${isRightToLeft ? isolate : 'String'} }`;
  return { wordingOf, speech };
}
