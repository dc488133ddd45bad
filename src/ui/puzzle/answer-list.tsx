import type { VNode } from 'preact';
import type { Answers } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { say, worded } from '../../language/say.ts';
import { PRESENTERS } from '../registry.ts';
import { Solution, SolutionList } from './solution-list.tsx';

/** What there is to find, in a sentence. */
export function taskOf(puzzle: Puzzle, total: number): string {
  return worded(PRESENTERS.of(puzzle.game).task(puzzle, total));
}

interface AnswerListProps {
  readonly puzzle: Puzzle;
  readonly answers: Answers;
}

/** A puzzle's solutions and its bonus, saying so if some are left out. */
export function AnswerList({ puzzle, answers: { solutions, total, bonus } }: AnswerListProps): VNode {
  return (
    <>
      {solutions.length > 0 && <SolutionList puzzle={puzzle} moves={solutions} />}
      {total > solutions.length && <p>{say('lesson.firstOf', { shown: solutions.length, total })}</p>}
      {bonus && <Bonus puzzle={puzzle} move={bonus} />}
    </>
  );
}

export function Bonus({ puzzle, move }: { readonly puzzle: Puzzle; readonly move: string }): VNode {
  const words = PRESENTERS.of(puzzle.game).bonus;
  const solution = <Solution puzzle={puzzle} move={move} />;
  return <p>{words ? <words.Answer solution={solution} /> : solution}</p>;
}
