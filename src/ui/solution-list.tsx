import type { VNode } from 'preact';
import { type Puzzle, rulesOf } from '../games/registry.ts';
import { orThrow } from '../math/refusal.ts';
import { Mathematics } from './mathematics.tsx';

interface SolutionListProps {
  readonly puzzle: Puzzle;
  /** As the `solve` job gives them. */
  readonly moves: readonly string[];
}

/** A puzzle's solutions, numbered and typeset. Its styles are in solution-list.css. */
export function SolutionList({ puzzle, moves }: SolutionListProps): VNode {
  const rules = rulesOf(puzzle.game);
  return (
    <ol class="solution-list" aria-label="Solutions">
      {moves.map((move) => (
        <li key={move}>
          <Mathematics
            of={orThrow(rules.equationOf(puzzle, move))}
            division={puzzle.game === 'blanks' ? 'stacked' : 'inline'}
            large
          />
        </li>
      ))}
    </ol>
  );
}
