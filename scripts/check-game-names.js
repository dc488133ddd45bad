// Outside its own folder, only the two registries and the library's entry may name a game.
import { sourceFiles } from './messages/catalog.js';

const REGISTRIES = /^src\/(games\/registry|ui\/registry|index)\.ts$/;
/** What was released never changes, and names the games that there were. */
const RELEASED_FORMATS = /^src\/store\/migrations\/|\/released-[\w-]+\.ts$/;

const files = sourceFiles(/\.(tsx?|css|json)$/).filter(
  ({ path }) => !REGISTRIES.test(path) && !RELEASED_FORMATS.test(path),
);
const games = sourceFiles(/^src\/games\/\w+\/index\.ts$/).map(({ path }) => path.split('/')[2]);
const faults = [];

for (const id of games) {
  const name = id[0].toUpperCase() + id.slice(1);
  // As a path, a string, a message's ID or a part of a class; as a word; and in a constant.
  const naming = new RegExp(
    `(?<!\\w)${id}/|['"]${id}['"]|['"]${id}\\.\\w|\\.\\w+-${id}\\b|\\b${name}(?![a-z])|\\b${id.toUpperCase()}_`,
  );
  for (const { path, text } of files.filter((file) => !file.path.startsWith(`src/games/${id}/`))) {
    const line = text.split('\n').findIndex((content) => naming.test(content));
    if (line >= 0) faults.push(`${path}:${line + 1} names ${name}`);
  }
}

for (const fault of faults) console.error(fault);
console.log(`Game names: ${games.length} games, ${faults.length} named outside their folders`);
if (faults.length > 0 || games.length === 0) process.exitCode = 1;
