import type { TilesPuzzle } from '../../puzzle.ts';

export const BOARD: TilesPuzzle = {
  game: 'tiles',
  level: 'easy',
  tiles: [2, 3, 5, 7, 8, 9, 12],
  center: 9,
  target: 24,
  operators: 'basic',
  goal: { maxTiles: 3, byTiles: [0, 0, 7], counts: 'ideas' },
};

export const TWINS_BOARD: TilesPuzzle = {
  ...BOARD,
  tiles: [2, 3, 4, 5, 5, 8, 10],
  center: 4,
  target: 30,
  goal: { maxTiles: 3, byTiles: [0, 0, 4], counts: 'ideas' },
};

export const IMPOSSIBLE_BOARD: TilesPuzzle = {
  ...BOARD,
  level: 'impossible',
  operators: 'all',
  goal: { maxTiles: 2, byTiles: [0, 6], counts: 'ideas' },
};
