// Outside its own folder, only the two registries and the library's entry may name a game.
import { linesNaming } from './game-names.js';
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
  for (const file of files.filter(({ path }) => !path.startsWith(`src/games/${id}/`))) {
    faults.push(...linesNaming(file, id, games).map((line) => `${file.path}:${line} names ${id}`));
  }
}

for (const fault of faults) console.error(fault);
console.log(`Game names: ${games.length} games, ${faults.length} named outside their folders`);
if (faults.length > 0 || games.length === 0) process.exitCode = 1;
