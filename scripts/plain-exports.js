import { basename } from 'node:path';

/*
 * The bundler names a chunk's exports apart from the variables that hold them, as in `export{nd as $}`. For the two
 * hundred of the app's main chunk, that list of pairs is 1% of a game's page. So they go out under the variables' names.
 */

const EXPORTS = /export\{([^}]*)\};?\s*$/;

/** Both names of each item in `a as b,c`. */
function pairsIn(list) {
  return list.split(',').map((item) => [item.split(' as ')[0], item.split(' as ').at(-1)]);
}

/** `scripts` maps each minified script's path to its text, and is changed in place. */
export function exportPlainly(scripts, file) {
  const main = basename(file);
  const pairs = pairsIn(EXPORTS.exec(scripts.get(file))[1]);
  const variables = new Map(pairs.map(([variable, exported]) => [exported, variable]));
  const imports = new RegExp(`\\{([^{}]*)\\}(?=from"\\./${main.replaceAll('.', '\\.')}")`, 'g');
  const renamed = (_, list) => `{${pairsIn(list).map(([exported, own]) => `${variables.get(exported)} as ${own}`)}}`;
  for (const [name, text] of scripts) {
    if (text.includes(`import(\`./${main}`)) throw new Error(`${name} imports ${main} on demand, by its former names`);
    scripts.set(name, text.replace(imports, renamed));
  }
  scripts.set(
    file,
    scripts.get(file).replace(EXPORTS, () => `export{${[...new Set(variables.values())].sort()}};`),
  );
}
