import type { VNode } from 'preact';
import type { Text } from '../../../core/message.ts';
import { message } from '../../../core/message.ts';
import type { Lesson } from '../../../game/tutor.ts';
import { say } from '../../../language/say.ts';
import { Solution } from '../../../ui/puzzle/solution-list.tsx';
import type { GuessPuzzle } from '../puzzle.ts';

export function summaryOf(): Text {
  return message('guess.daily.summary');
}

export function Solutions({ lesson: { puzzle } }: { readonly lesson: Lesson<GuessPuzzle> }): VNode {
  return (
    <details>
      <summary>{say('guess.daily.answer')}</summary>
      <p class="daily-answer">
        <Solution puzzle={puzzle} move={puzzle.answer} />
      </p>
    </details>
  );
}
