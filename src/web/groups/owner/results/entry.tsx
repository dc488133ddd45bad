import type { VNode } from 'preact';
import type { Text } from '../../../../core/message.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { worded } from '../../../../language/say.ts';
import { Mathematics } from '../../../../ui/math/mathematics.tsx';
import { StepCheck } from '../../../../ui/puzzle/step-check.tsx';
import { PRESENTERS } from '../../../../ui/registry.ts';
import '../../../../ui/puzzle/step-check.css';

interface EntryProps {
  readonly puzzle: Puzzle;
  readonly move: string;
  /** Beside it. */
  readonly notes: VNode;
  /** What the game said to it. */
  readonly reason?: Text;
  readonly showsSteps: boolean;
}

/** What somebody entered: typeset if it can be read, and otherwise as they typed it. */
export function WorkedEntry({ puzzle, move, notes, reason, showsSteps }: EntryProps): VNode {
  const worked = PRESENTERS.of(puzzle.game).workOut(puzzle, move);
  const steps = (showsSteps && worked?.steps) || [];
  const said = reason && worded(reason);
  const isSaidAlready = steps.some(({ refusal }) => refusal && worded(refusal) === said);
  return (
    <li class="results-entry">
      <div class="row">
        <span class="results-move">
          {worked ? (
            <Mathematics of={worked.expression} division={worked.division} large />
          ) : (
            <bdi translate={false}>{move}</bdi>
          )}
        </span>
        {notes}
      </div>
      {steps.length > 0 && <StepCheck steps={steps} />}
      {said && !isSaidAlready && <p class="muted">{said}</p>}
    </li>
  );
}
