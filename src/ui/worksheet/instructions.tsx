import type { VNode } from 'preact';
import type { Puzzle } from '../../games/registry.ts';
import type { TilesPuzzle } from '../../games/tiles/puzzle.ts';
import { operatorsOf, printOperators } from '../../games/tiles/rules/board.ts';
import { MarkLegend } from '../puzzle/puzzle-figure.tsx';

interface InstructionsProps {
  readonly puzzle: Puzzle;
}

/** The rules that a pupil needs on paper. No example is a whole equation, which might be somebody's answer. */
export function Instructions({ puzzle }: InstructionsProps): VNode {
  if (puzzle.game === 'tiles') return <TilesInstructions puzzle={puzzle} />;
  if (puzzle.game === 'blanks') {
    return (
      <p>
        Fill the boxes from the keypad to make the equation true, in as many ways as you can. You may use a key more
        than once. Swapping numbers that are only added, or only multiplied, does not make a new way.
        {puzzle.level === 'standard' && ' Every division must come out whole.'}
      </p>
    );
  }
  return (
    <>
      <p>
        Find the hidden equation: three digits and two of + − × ÷. The guesses above it are already marked, and only one
        equation fits all the marks.
      </p>
      <MarkLegend />
    </>
  );
}

function TilesInstructions({ puzzle }: { readonly puzzle: TilesPuzzle }): VNode {
  const allowed = operatorsOf(puzzle);
  return (
    <p>
      Make the target in as many ways as you can, with {printOperators(puzzle)} and brackets. Always use the center
      tile, and use each tile at most once. Another order is not a new way, and steps that change nothing, such as × 1,
      do not count.
      {allowed.includes('modulo') && ' “mod” gives the remainder of a division.'}
      {allowed.includes('power') && ' Exponents go up to 4.'}
      {allowed.includes('factorial') && ' 4! means 4 × 3 × 2 × 1, and goes up to 8!.'}
    </p>
  );
}
