import type { VNode } from 'preact';
import { PuzzleFigure } from '../../../../ui/puzzle/puzzle-figure.tsx';
import type { ReachPuzzle } from '../../puzzle.ts';
import { linesOf, Working } from '../working.tsx';

export const SELECTION: ReachPuzzle = { game: 'reach', level: 'six', tiles: [75, 25, 8, 3, 4, 1], target: 628 };
export const HAND: ReachPuzzle = { game: 'reach', level: 'four', tiles: [3, 3, 8, 8], target: 24 };

/** A puzzle beside the working that the rules give for a move. */
export function Worked({ puzzle, move }: { readonly puzzle: ReachPuzzle; readonly move: string }): VNode {
  return (
    <figure class="example-reach">
      <PuzzleFigure puzzle={puzzle} />
      <Working lines={linesOf(puzzle, move)} />
    </figure>
  );
}
