import { sum } from '../../../core/lists.ts';
import type { DeskRow } from '../../../game/pages.ts';
import { counted } from '../../../language/english.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import { centerIndex } from '../rules/board.ts';

export const desk: DeskRow<TilesPuzzle> = {
  Line: ({ puzzle }) => (
    <>
      <span class="desk-tiles">
        {puzzle.tiles.map((face, place) =>
          place === centerIndex(puzzle) ? (
            <b key={place}>
              <span class="visually-hidden">center </span>
              {face}{' '}
            </b>
          ) : (
            <span key={place}>{face} </span>
          ),
        )}
      </span>
      <span>
        make <strong>{puzzle.target}</strong>
      </span>
    </>
  ),
  sizeOf: (puzzle) => counted(sum(puzzle.goal.byTiles), 'goal solution'),
};
