import { listed, message, type Text } from '../../../core/message.ts';
import { isWithin } from '../../kit/topic.ts';
import type { Board } from '../puzzle.ts';
import { usesNewOperator } from '../rules/board.ts';
import type { Solution } from '../rules/check.ts';
import type { LevelSpec } from './levels.ts';

/** How the tiles and the target differ from the level's. */
export function boardWarnings({ tiles, target }: Board, spec: LevelSpec): Text[] {
  const sorted = tiles.toSorted((a, b) => a - b);
  const odd = sorted.findIndex((face, index) => index < spec.faces.length && !isWithin(face, spec.faces[index]));
  return [
    tiles.length !== spec.faces.length && message('tiles.unusual.tileCount', { count: tiles.length }),
    odd >= 0 && message('tiles.unusual.face', { face: sorted[odd], ...spec.faces[odd] }),
    !isWithin(target, spec.targets) && message('tiles.unusual.target', spec.targets),
    tiles.includes(target) && message('tiles.unusual.targetIsTile'),
  ].filter((warning) => warning !== false);
}

/** How the goal's short solutions differ from the level's. */
export function goalWarnings({ tiles, choices }: Board, goal: readonly Solution[], spec: LevelSpec): Text[] {
  const shorter = goal.filter(({ places }) => places.length < spec.maxTiles).length;
  const faceSets = new Set(goal.map(({ places }) => `${places.map((place) => tiles[place]).sort()}`));
  const withNewOperator = goal.filter(({ expression }) => usesNewOperator(expression)).length;
  return [
    !isWithin(goal.length, spec.goalSize) &&
      message('tiles.unusual.goalSize', { ...spec.goalSize, count: goal.length }),
    shorter < spec.shorter &&
      message('tiles.unusual.fewShort', { usual: spec.shorter, tiles: spec.maxTiles, count: shorter }),
    faceSets.size * spec.solutionsPerFaceSet < goal.length && message('tiles.unusual.sameTiles'),
    spec.operators === 'all' &&
      !choices &&
      withNewOperator * 2 < goal.length &&
      message('tiles.unusual.fewNewOperators', { signs: listed(['mod', '√', '^', '!'], 'or') }),
  ].filter((warning) => warning !== false);
}
