import { createHash } from 'node:crypto';
import { join, relative, sep } from 'node:path';
import { ENGLISH, LANGUAGES } from '../../src/language/languages.ts';
import { ID_LITERAL, idsIn, ROOT, readCatalog, sourceFiles } from './catalog.js';
import { compilerOf, STRING_LITERAL } from './compile.js';
import { gapFor, writeEditions } from './editions.js';
import { inPseudoLanguage } from './pseudo.js';

const BARE_CALL = new RegExp(`(?<![.\\w])(?:say|message)\\(${ID_LITERAL.source}\\)`, 'g');
const SAY = JSON.stringify(join(ROOT, 'src/language/say.ts'));
const IMPORT = `\nimport { learn as $learn } from ${SAY};`;
/** With a language's code after it, the module of all its words. */
const WORDS = 'virtual:words-';
/** Names the gap for the language itself. No message has such an ID. */
const SPEECH = 'speech';

/**
 * Compiles each message where its ID stands in the source. What the code is `for` decides how:
 *
 * - `node`: English stands there, and each other language is one module that loads on demand.
 * - `worker`: a gap stands there, under a short ID, since its messages never leave the build.
 * - `page`: its messages never leave their thread, so a gap takes the place of the ID, and of a whole `say` or `message`
 *   that has no values. This build ends by filling its gaps and the worker's, once for each language.
 *
 * In the mode `pseudo`, English is in the tests' pseudo-language.
 */
export function messages({ for: place = 'node' } = {}) {
  const english = readCatalog();
  const shortIds = new Map([...english.keys()].map((id, index) => [id, index.toString(36)]));
  const compilers = new Map();
  let config;

  function sourceOf(language, id) {
    if (!compilers.has(language)) compilers.set(language, compilerOf(language, english));
    const { speech, wordingOf } = compilers.get(language);
    if (id === SPEECH) return speech;
    const isPseudo = config.mode === 'pseudo' && language === ENGLISH;
    return isPseudo ? wordingOf(id).replace(STRING_LITERAL, inPseudoLanguage) : wordingOf(id);
  }

  /** It holds a hash of all that may fill it, so that a file's name changes with any of its translations. */
  function gap(id) {
    const sources = LANGUAGES.map((language) => sourceOf(language, id));
    return gapFor(id, createHash('sha1').update(sources.join()).digest('hex'));
  }

  function learning(id) {
    const [key, wording] = place === 'worker' ? [shortIds.get(id), gap(id)] : [id, sourceOf(ENGLISH, id)];
    return `$learn(${JSON.stringify(key)}, ${wording})`;
  }

  function withWordings(code) {
    const inPlaceOf = (id) => (place === 'page' ? `(${gap(id)})` : `/* @__PURE__ */ ${learning(id)}`);
    const replace = (found, _, id) => (english.has(id) ? inPlaceOf(id) : found);
    const compiled = (place === 'page' ? code.replace(BARE_CALL, replace) : code).replace(ID_LITERAL, replace);
    return compiled === code || place === 'page' ? compiled : compiled + IMPORT;
  }

  /** Modules whose content the build makes. */
  const MADE = {
    /** What draws a page shows its messages itself, so only the other files can send one away. */
    'src/language/carried.ts'() {
      const ids = new Set(sourceFiles(/^src\/(?!web\/|ui\/).*\.ts$/).flatMap(({ text }) => idsIn(text)));
      const carried = [...ids].filter((id) => english.has(id));
      return carried.map(learning).join(';\n') + IMPORT;
    },
    'src/language/translations.ts'() {
      const loaders = LANGUAGES.filter((language) => language !== ENGLISH).map(
        ({ code }) => `'${code}': async () => (await import('${WORDS}${code}')).speech`,
      );
      return `export const TRANSLATIONS = { ${loaders} };`;
    },
    ...(place !== 'node' && {
      'src/language/current.ts': () => `const speech = ${gap(SPEECH)};
        export const currentSpeech = () => speech;
        export const currentLanguage = () => speech.language;`,
    }),
  };

  return {
    name: 'messages',
    // After TypeScript's types are gone.
    enforce: 'post',
    configResolved(resolved) {
      config = resolved;
    },
    resolveId: { filter: { id: new RegExp(`^${WORDS}`) }, handler: (name) => `\0${name}` },
    load: {
      filter: { id: new RegExp(`^\0${WORDS}`) },
      handler(name) {
        const language = LANGUAGES.find(({ code }) => name === `\0${WORDS}${code}`);
        const wordings = [...english.keys()].map((id) => `['${id}', ${sourceOf(language, id)}]`);
        return `export const speech = { ...${sourceOf(language, SPEECH)}, wordings: new Map([${wordings.join(',\n')}]) };`;
      },
    },
    transform(code, file) {
      const path = relative(ROOT, file).replaceAll(sep, '/');
      if (!/^(src|tests)\/.*\.tsx?$/.test(path)) return;
      const compiled = MADE[path]?.() ?? withWordings(code);
      if (compiled !== code) return { code: compiled, map: null };
    },
    writeBundle({ dir }, bundle) {
      if (place === 'page') writeEditions(dir, Object.keys(bundle), sourceOf, config.build.target);
    },
  };
}
