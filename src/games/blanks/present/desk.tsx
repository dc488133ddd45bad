import type { DeskRow } from '../../../game/pages.ts';
import { counted } from '../../../language/english.ts';
import type { BlanksPuzzle } from '../puzzle.ts';
import { EmptyEquation, Keypad } from './figure.tsx';

export const desk: DeskRow<BlanksPuzzle> = {
  Line: ({ puzzle }) => (
    <>
      <EmptyEquation puzzle={puzzle} />
      {puzzle.level === 'master' && <Keypad puzzle={puzzle} />}
    </>
  ),
  sizeOf: (puzzle) => counted(puzzle.count, 'solution'),
};
