import type { VNode } from 'preact';
import type { Solved } from '../../formats/solved.ts';
import type { Explanation } from '../../games/blanks/explain/explanation.ts';
import { Argument } from '../../games/blanks/present/argument.tsx';
import { WorkedFilling } from '../../games/blanks/present/step-check-page.tsx';
import type { BlanksPuzzle } from '../../games/blanks/puzzle.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { TilesPuzzle } from '../../games/tiles/puzzle.ts';
import { rankOf } from '../../games/tiles/rules/rank.ts';
import { counted } from '../../language/english.ts';
import { Solution, SolutionList } from '../puzzle/solution-list.tsx';

/** What there is to find, with no spoiler. */
export function summaryOf(puzzle: Puzzle): string {
  if (puzzle.game === 'guess') return 'One hidden equation, and six guesses to find it.';
  if (puzzle.game === 'blanks') return `${counted(puzzle.count, 'solution')} to find.`;
  const { goalSize, pangramLeft, par } = rankOf(puzzle, []);
  const short = `${counted(goalSize - Number(pangramLeft), 'solution')} of up to ${counted(puzzle.goal.maxTiles, 'tile')}`;
  return `Goal: ${short}${pangramLeft ? ', and a pangram' : ''}. Par\u00a0${par}.`;
}

/** Folded away, because a past puzzle can still be played. */
export function Solutions({ puzzle, solved }: { readonly puzzle: Puzzle; readonly solved: Solved }): VNode {
  const { moves, explanation } = solved;
  return (
    <>
      <details>
        <summary>{puzzle.game === 'guess' ? 'Answer' : 'Solutions'}</summary>
        {puzzle.game === 'tiles' && <Goal puzzle={puzzle} moves={moves} />}
        {puzzle.game === 'guess' && <Answer puzzle={puzzle} move={moves[0]} />}
        {puzzle.game === 'blanks' && <SolutionList puzzle={puzzle} moves={moves} />}
      </details>
      {puzzle.game === 'blanks' && <Working puzzle={puzzle} moves={moves} />}
      {explanation && <ComputedArgument explanation={explanation} />}
    </>
  );
}

function Answer({ puzzle, move }: { readonly puzzle: Puzzle; readonly move: string }): VNode {
  return (
    <p class="daily-answer">
      <Solution puzzle={puzzle} move={move} />
    </p>
  );
}

function Goal({ puzzle, moves }: { readonly puzzle: TilesPuzzle; readonly moves: readonly string[] }): VNode {
  if (puzzle.goal.pangram === false) return <SolutionList puzzle={puzzle} moves={moves} />;
  return (
    <>
      <SolutionList puzzle={puzzle} moves={moves.slice(0, -1)} />
      <h4 class="eyebrow">A pangram</h4>
      <Answer puzzle={puzzle} move={moves[moves.length - 1]} />
    </>
  );
}

function Working({ puzzle, moves }: { readonly puzzle: BlanksPuzzle; readonly moves: readonly string[] }): VNode {
  return (
    <details>
      <summary>Step check of each solution</summary>
      {moves.map((move) => (
        <WorkedFilling key={move} puzzle={puzzle} move={move} />
      ))}
    </details>
  );
}

function ComputedArgument({ explanation }: { readonly explanation: Explanation }): VNode {
  return (
    <details>
      <summary>Why there are no others</summary>
      <p class="muted">A computed argument, not a walkthrough: no editor has reviewed it.</p>
      <Argument steps={explanation.steps} />
    </details>
  );
}
