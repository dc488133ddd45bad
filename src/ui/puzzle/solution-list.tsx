import type { VNode } from 'preact';
import { orThrow } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { Mathematics } from '../math/mathematics.tsx';

/** One move, typeset as an equation. Only Blanks stacks its fractions: in the other games ÷ is a key. */
export function Solution({ puzzle, move }: { readonly puzzle: Puzzle; readonly move: string }): VNode {
  const equation = orThrow(RULES.of(puzzle.game).equationOf(puzzle, move));
  return <Mathematics of={equation} division={puzzle.game === 'blanks' ? 'stacked' : 'inline'} large />;
}

interface SolutionListProps {
  readonly puzzle: Puzzle;
  /** As the `solve` job gives them. */
  readonly moves: readonly string[];
}

/** A puzzle's solutions, numbered and typeset. Its styles are in solution-list.css. */
export function SolutionList({ puzzle, moves }: SolutionListProps): VNode {
  return (
    <ol class="solution-list" aria-label="Solutions">
      {moves.map((move) => (
        <li key={move}>
          <Solution puzzle={puzzle} move={move} />
        </li>
      ))}
    </ol>
  );
}
