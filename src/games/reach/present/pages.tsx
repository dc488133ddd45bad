import type { VNode } from 'preact';
import { message } from '../../../core/message.ts';
import type { Pages } from '../../../game/pages.ts';
import type { Lesson } from '../../../game/tutor.ts';
import { say } from '../../../language/say.ts';
import { Solution } from '../../../ui/puzzle/solution-list.tsx';
import type { ReachPuzzle } from '../puzzle.ts';
import { targetOf } from '../rules/rules.ts';
import { HowToPlay } from './guide/how-to-play.tsx';
import { Sameness, terms } from './guide/terms.tsx';
import { Tips } from './guide/tips.tsx';

function Solutions({ lesson: { puzzle, solutions, total } }: { readonly lesson: Lesson<ReachPuzzle> }): VNode {
  return (
    <details>
      <summary>{say('daily.solutions')}</summary>
      {solutions.map((move, index) => (
        <>
          <h4 class="eyebrow">{say(index === 0 ? 'reach.daily.easiest' : 'reach.daily.shortest')}</h4>
          <p class="daily-answer">
            <Solution puzzle={puzzle} move={move} />
          </p>
        </>
      ))}
      <p>{say('reach.daily.ideas', { total })}</p>
    </details>
  );
}

export const pages: Pages<ReachPuzzle> = {
  HowToPlay,
  Tips,
  method: { Sameness, soundness: message('reach.method.soundness'), isArgued: false },
  terms,
  completion: message('reach.guide.completion'),
  exampleMove: '(75 + 3) × 8',
  summaryOf: ({ level }) => message(level === 'four' ? 'reach.daily.four' : 'reach.daily.six'),
  Solutions,
  desk: {
    Line: ({ puzzle }) => (
      <span>
        {puzzle.tiles.join(', ')} → <b>{targetOf(puzzle)}</b>
      </span>
    ),
  },
};
