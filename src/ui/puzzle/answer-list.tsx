import type { VNode } from 'preact';
import type { Answers } from '../../games/lesson.ts';
import type { Puzzle } from '../../games/registry.ts';
import { printOperators } from '../../games/tiles/rules/board.ts';
import { counted } from '../../language/english.ts';
import { grouped } from '../../language/numbers.ts';
import { Solution, SolutionList } from './solution-list.tsx';

/** What there is to find, in a sentence. */
export function taskOf(puzzle: Puzzle, total: number): string {
  if (puzzle.game === 'guess') return 'Find the hidden equation.';
  const ways = `There ${total === 1 ? 'is' : 'are'} ${counted(total, 'way')}`;
  if (puzzle.game === 'blanks') return `${ways}.`;
  const { byTiles, maxTiles } = puzzle.goal;
  const task = byTiles.some((count) => count > 0) ? `${ways} with up to ${counted(maxTiles, 'tile')}` : 'Find one way';
  return puzzle.choices ? `${task}, using only ${printOperators(puzzle)}.` : `${task}.`;
}

interface AnswerListProps {
  readonly puzzle: Puzzle;
  readonly answers: Answers;
}

/** A puzzle's solutions and its pangram, saying so if some are left out. */
export function AnswerList({ puzzle, answers: { solutions, total, pangram } }: AnswerListProps): VNode {
  return (
    <>
      {solutions.length > 0 && <SolutionList puzzle={puzzle} moves={solutions} />}
      {total > solutions.length && (
        <p>
          These are the first {solutions.length} of {grouped(total)} solutions.
        </p>
      )}
      {pangram && <Pangram puzzle={puzzle} move={pangram} />}
    </>
  );
}

export function Pangram({ puzzle, move }: { readonly puzzle: Puzzle; readonly move: string }): VNode {
  return (
    <p>
      One way with every tile: <Solution puzzle={puzzle} move={move} />
    </p>
  );
}
