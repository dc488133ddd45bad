import { enumerated, message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { isWithin, parseOperators } from '../../kit/topic.ts';
import { parseFaces, parseWhole } from '../../kit/whole.ts';
import { type Board, TILES_LEVELS, type TilesDraft, type TilesLevel } from '../puzzle.ts';
import { limitedTo, OPERATOR_SETS } from '../rules/board.ts';
import { boardFault } from '../rules/board-fault.ts';
import { LEVELS } from './levels.ts';

export interface DraftBoard extends Board {
  readonly level: TilesLevel;
  readonly center: number;
}

/** The center is the first tile unless given, and the level the first whose targets include this one. */
export function readDraft(draft: TilesDraft): DraftBoard | Refusal {
  const tiles = parseFaces(draft.tiles ?? '');
  if (isRefusal(tiles)) return tiles;
  if (tiles.length === 0) return refuse('board', message('tiles.draft.noTiles', { example: '2 3 5 7 8 9 12' }));
  if (!draft.target?.trim()) return refuse('board', message('tiles.draft.noTarget'));
  const target = parseWhole(draft.target, 'target');
  if (isRefusal(target)) return target;
  const center = draft.center?.trim() ? parseWhole(draft.center, 'center') : tiles[0];
  if (isRefusal(center)) return center;

  const named = draft.level?.trim().toLowerCase();
  const level = named
    ? TILES_LEVELS.find((candidate) => candidate === named)
    : (TILES_LEVELS.find((candidate) => candidate !== 'impossible' && isWithin(target, LEVELS[candidate].targets)) ??
      'hard');
  if (!level)
    return refuse(
      'level',
      message('tiles.draft.unknownLevel', { typed: draft.level ?? '', levels: enumerated(TILES_LEVELS) }),
    );
  const { operators } = LEVELS[level];
  const chosen = draft.choices?.trim() ? parseOperators(draft.choices) : OPERATOR_SETS[operators];
  if (isRefusal(chosen)) return chosen;
  const foreign = chosen.find((operator) => !OPERATOR_SETS[operators].includes(operator));
  if (foreign)
    return refuse('operator', message('tiles.draft.foreignOperator', { sign: OPERATORS[foreign].symbol, level }));
  const board = { level, tiles, center, target, ...limitedTo(operators, chosen) };
  return boardFault(board) ?? board;
}
