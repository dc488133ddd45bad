import type { VNode } from 'preact';
import type { Puzzle } from '../../games/registry.ts';
import { say } from '../../language/say.ts';
import { PRESENTERS } from '../registry.ts';

/** One move, typeset as its game writes it. */
export function Solution({ puzzle, move }: { readonly puzzle: Puzzle; readonly move: string }): VNode {
  const { Solution: Typeset } = PRESENTERS.of(puzzle.game);
  return <Typeset puzzle={puzzle} move={move} />;
}

interface SolutionListProps {
  readonly puzzle: Puzzle;
  /** As the `solve` job gives them. */
  readonly moves: readonly string[];
}

/** A puzzle's solutions, numbered and typeset. `styles.ts` brings its styles. */
export function SolutionList({ puzzle, moves }: SolutionListProps): VNode {
  return (
    <ol class="solution-list" aria-label={say('lesson.solutions')}>
      {moves.map((move) => (
        <li key={move}>
          <Solution puzzle={puzzle} move={move} />
        </li>
      ))}
    </ol>
  );
}
