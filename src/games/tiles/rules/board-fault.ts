import { message } from '../../../core/message.ts';
import { type Refusal, refuse } from '../../../core/refusal.ts';
import { tilesFault } from '../../../search/limits.ts';
import type { Board } from '../puzzle.ts';
import { OPERATOR_SETS } from './board.ts';

/** Why the board is outside the limits, if it is. */
export function boardFault({ tiles, center, target, operators }: Board): Refusal | undefined {
  const fault = tilesFault(tiles, target);
  if (fault) return fault;
  if (center != null && !tiles.includes(center)) return refuse('board', message('tiles.centerNotTile', { center }));
  if (!Object.hasOwn(OPERATOR_SETS, operators))
    return refuse('board', message('tiles.unknownOperatorSet', { basic: 'basic', all: 'all', given: `${operators}` }));
  return undefined;
}
