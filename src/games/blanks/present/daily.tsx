import type { VNode } from 'preact';
import type { Text } from '../../../core/message.ts';
import { message } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import type { Lesson } from '../../../game/tutor.ts';
import { say } from '../../../language/say.ts';
import { SolutionList } from '../../../ui/puzzle/solution-list.tsx';
import type { BlanksPuzzle } from '../puzzle.ts';
import type { BlanksFindings } from '../workshop/tutor.ts';
import { Argument } from './argument.tsx';
import { WorkedFilling } from './step-check-page.tsx';

export function summaryOf({ count }: BlanksPuzzle): Text {
  return message('blanks.daily.summary', { count });
}

export function Solutions({ lesson }: { readonly lesson: Lesson<BlanksPuzzle, BlanksFindings['notes']> }): VNode {
  const { puzzle, solutions, notes: argument } = lesson;
  return (
    <>
      <details>
        <summary>{say('daily.solutions')}</summary>
        <SolutionList puzzle={puzzle} moves={solutions} />
      </details>
      <details>
        <summary>{say('blanks.daily.steps')}</summary>
        {solutions.map((move) => (
          <WorkedFilling key={move} puzzle={puzzle} move={move} />
        ))}
      </details>
      {argument && !isRefusal(argument) && (
        <details>
          <summary>{say('blanks.daily.argument')}</summary>
          <p class="muted">{say('blanks.daily.unreviewed')}</p>
          <Argument steps={argument.steps} />
        </details>
      )}
    </>
  );
}
