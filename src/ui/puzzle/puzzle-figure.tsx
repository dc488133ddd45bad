import type { VNode } from 'preact';
import type { Puzzle } from '../../games/registry.ts';
import { PRESENTERS } from '../registry.ts';

/** A picture of a puzzle, with no spoiler. It scales with the font size. `styles.ts` brings its styles. */
export function PuzzleFigure({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const { Figure } = PRESENTERS.of(puzzle.game);
  return (
    <div class="puzzle-figure" data-game={puzzle.game}>
      <Figure puzzle={puzzle} />
    </div>
  );
}
