import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { GuessRows } from './examples.tsx';

export function Tips(): VNode {
  return (
    <>
      <h3>{say('guess.tips.lastStepHeading')}</h3>
      <p>
        <Say
          id="guess.tips.lastStep"
          values={{ example: <Formula>(4 × 7) − 4 = 24</Formula>, plus: '+', minus: '−' }}
        />
      </p>
      <h3>{say('guess.tips.questionsHeading')}</h3>
      <p>{say('guess.tips.questions')}</p>
      <GuessRows guesses={['(3*4)-5', '(6/2)+7', '(2+6)*3']} />
      <p>{say('guess.tips.long')}</p>
      <p>{say('guess.tips.review')}</p>
    </>
  );
}
