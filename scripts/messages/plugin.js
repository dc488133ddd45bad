import { join, relative, sep } from 'node:path';
import MessageFormat from '@messageformat/core';
import { ID_LITERAL, idsIn, ROOT, readCatalog, sourceFiles, TAG } from './catalog.js';
import { inPseudoLanguage } from './pseudo.js';

const STRING_LITERAL = /"(?:[^"\\]|\\.)*"/g;
const BARE_CALL = new RegExp(`(?<![.\\w])(?:say|message)\\(${ID_LITERAL.source}\\)`, 'g');
const SAY = JSON.stringify(join(ROOT, 'src/language/say.ts'));
const IMPORT = `\nimport { learn as $learn } from ${SAY};`;

/** The source of a `Wording`, as `language/say.ts` has it. */
function compile(compiler, source) {
  const marked = source.replace(TAG, (_, closes, name) => `\uE000${closes ? '' : name}\uE001`);
  const [, takesValues, body] = /^\((d?)\) => (.*)$/s.exec(compiler.compile(marked).toString());
  if (!takesValues) return body;
  const names = new Set(body.replace(STRING_LITERAL, '').match(/(?<![.\w])(plural|select|number|en)(?=[(,])/g));
  // It starts from a text, or two values that are numbers would be added up.
  return `(d${names.size > 0 ? `, { ${[...names]} }` : ''}) => ${body.startsWith('"') ? '' : '"" + '}${body}`;
}

/**
 * Compiles each message where its ID stands in the source. `shortIds` suits code whose messages never leave the build.
 * `withoutIds` suits a page, whose messages never leave their thread: a wording takes the place of its ID, and of a whole
 * `say` or `message` that has no values.
 * In the mode `pseudo`, all words are in the tests' pseudo-language.
 */
export function messages({ shortIds = false, withoutIds = false } = {}) {
  const catalog = readCatalog();
  const places = new Map([...catalog.keys()].map((id, place) => [id, place.toString(36)]));
  const compiler = new MessageFormat('en');
  let isPseudo = false;

  function wordingOf(id) {
    const wording = compile(compiler, catalog.get(id));
    return isPseudo ? wording.replace(STRING_LITERAL, inPseudoLanguage) : wording;
  }

  function learning(id) {
    return `$learn(${JSON.stringify(shortIds ? places.get(id) : id)}, ${wordingOf(id)})`;
  }

  function withWordings(code) {
    const inPlaceOf = (id) => (withoutIds ? `(${wordingOf(id)})` : `/* @__PURE__ */ ${learning(id)}`);
    const replace = (found, _, id) => (catalog.has(id) ? inPlaceOf(id) : found);
    return (withoutIds ? code.replace(BARE_CALL, replace) : code).replace(ID_LITERAL, replace);
  }

  /** What draws a page shows its messages itself, so only the other files can send one away. */
  function carried() {
    const ids = new Set(sourceFiles(/^src\/(?!web\/|ui\/).*\.ts$/).flatMap(({ text }) => idsIn(text)));
    return [...ids].filter((id) => catalog.has(id));
  }

  return {
    name: 'messages',
    // After TypeScript's types are gone.
    enforce: 'post',
    configResolved({ mode }) {
      isPseudo = mode === 'pseudo';
    },
    transform(code, file) {
      const path = relative(ROOT, file).replaceAll(sep, '/');
      if (!/^(src|tests)\/.*\.tsx?$/.test(path)) return;
      const compiled = path === 'src/language/carried.ts' ? carried().map(learning).join(';\n') : withWordings(code);
      if (compiled !== code) return { code: withoutIds ? compiled : compiled + IMPORT, map: null };
    },
  };
}
