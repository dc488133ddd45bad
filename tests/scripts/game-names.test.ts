import { expect, test } from 'vitest';
import { linesNaming } from '../../scripts/game-names.js';

const GAMES = ['tiles', 'guess', 'reach'];
const named = (extension, text) =>
  GAMES.filter((id) => linesNaming({ path: `a.${extension}`, text }, id, GAMES).length);

test.each([
  ['ts', "import { rules } from '../games/guess/rules/rules.ts';", ['guess']],
  ['ts', "await import('./reach/index.ts');", ['reach']],
  ['ts', "if (game === 'tiles') play();", ['tiles']],
  ['ts', 'switch (game) { case `reach`: }', ['reach']],
  ['ts', "type Own = Extract<Puzzle, { game: 'guess' }>;", ['guess']],
  ['ts', 'const colors = { tiles: 1, reach };', ['tiles', 'reach']],
  ['ts', 'const colors: Partial<Record<GameId, number>> = { guess: 1 };', ['guess']],
  ['ts', "say('guess.something');", ['guess']],
  ['ts', "go('/guess');", ['guess']],
  ['ts', "find('.sheet-guess');", ['guess']],
  ['ts', "help('reckon generate tiles');", ['tiles']],
  ['ts', '/** Such as `tiles/easy`. */\nconst slot = 1;', ['tiles']],
  ['ts', 'const slot = 1; // Only in Reach.', ['reach']],
  ['tsx', '<p class="wide guess-line" />', ['guess']],
  ['tsx', '<h2>Tiles</h2>', ['tiles']],
  ['css', '.sheet-tiles p {', ['tiles']],
  ['css', 'ol.guess-rows {', ['guess']],
  ['css', '[data-game="reach"] {', ['reach']],
  ['json', '"home.pitch": "Play Guess today"', ['guess']],
])('a %s file with %j names %j', (extension, text, games) => {
  expect(named(extension, text)).toEqual(games);
});

test.each([
  ['ts', "import { MAX_TILES, type Tiles } from '../search/tiles.ts';"],
  ['ts', 'const query = { tiles, maxTiles: board.tiles.length, target };'],
  ['ts', "type Faces = Pick<Query, 'tiles' | 'target'> | Query['tiles'];"],
  ['ts', '// Tiles of one face are twins. Guess the zone when none is in reach.\nconst reach = guess();'],
  ['ts', "refuse('limit', 'Use at most eight tiles');"],
  ['tsx', '<p class="reachable">Reach the target with {count} tiles</p>'],
  ['css', '/* Within reach of a thumb. */'],
  ['json', '"search.limit": "Tiles must be whole numbers"'],
])('a %s file with %j names none', (extension, text) => {
  expect(named(extension, text)).toEqual([]);
});
