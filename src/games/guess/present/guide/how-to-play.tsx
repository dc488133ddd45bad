import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { EXAMPLES } from '../../rules/line.ts';
import { GuessRows } from './examples.tsx';

export function HowToPlay(): VNode {
  return (
    <>
      <p>{say('guess.guide.basics')}</p>
      <GuessRows guesses={['(4+3)*7', '(1+7)*3', '(2+6)*3']} />
      <p>{say('guess.guide.anyValue')}</p>
      <p>
        <Say id="guess.guide.settings" values={{ example: <Formula>(6 + 2) × 3</Formula> }} />
      </p>
      <p>
        <Say id="guess.guide.long" values={{ example: <Formula>{EXAMPLES.long}</Formula> }} />
      </p>
    </>
  );
}
