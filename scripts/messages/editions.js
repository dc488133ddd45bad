import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { minifySync } from 'vite';
import { ENGLISH, LANGUAGES } from '../../src/language/languages.ts';
import { withCompileHint } from '../compile-hint.js';
import { exportPlainly } from '../plain-exports.js';

/*
 * The pages are bundled once, with gaps where their words go. A script that has a gap, or names a script that has one,
 * is then written once for each language, as `name-hash.de.js`. All else is shared.
 */

const GAP = /\$wording\((["'`])([\w.]+) \w+\1\)/g;
const SCRIPT_NAME = /[\w.-]+\.js\b/g;
const MAIN_CHUNK = /^assets\/app-/;

export function gapFor(id, hash) {
  return `/* @__PURE__ */ $wording("${id} ${hash}")`;
}

/** The names of the scripts that differ by language. */
function wordedAmong(scripts) {
  const worded = new Set(scripts.filter(({ text }) => text.match(GAP)).map(({ name }) => name));
  for (const found of worded) for (const { name, text } of scripts) if (text.includes(found)) worded.add(name);
  return worded;
}

/** `sourceOf(language, id)` fills a gap. A file with a fixed name, such as the manifest, stays one, in English. */
export function writeEditions(folder, built, sourceOf, target) {
  const files = built
    .filter((file) => /\.js(on)?$/.test(file))
    .map((file) => ({ file, name: basename(file), text: readFileSync(join(folder, file), 'utf8') }));
  const worded = wordedAmong(files.filter(({ file }) => file.startsWith('assets/')));

  const editions = new Map();
  for (const { file, name, text } of files) {
    for (const language of worded.has(name) ? LANGUAGES : [ENGLISH]) {
      const inLanguage = (script) => (worded.has(script) ? script.replace(/js$/, `${language.code}.js`) : script);
      const linked = text.replace(SCRIPT_NAME, inLanguage);
      const filled = linked.replace(GAP, (_, _quote, id) => `(${sourceOf(language, id)})`);
      const written = filled === linked ? linked : minified(file, filled, target);
      editions.set(file.replace(SCRIPT_NAME, inLanguage), written);
    }
    if (worded.has(name)) rmSync(join(folder, file));
  }
  for (const file of editions.keys()) if (MAIN_CHUNK.test(file)) exportPlainly(editions, file);
  for (const [file, text] of editions) writeFileSync(join(folder, file), withCompileHint(file, text));
}

function minified(file, source, target) {
  const { code, errors } = minifySync(file, source, { module: true, compress: { target } });
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  return code;
}
