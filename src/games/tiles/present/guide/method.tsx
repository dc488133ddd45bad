import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { Moves } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { BOARD } from './examples.tsx';

export function Sameness(): VNode {
  return (
    <>
      <p>
        <Say id="tiles.method.sameness" />
      </p>
      <Moves
        puzzle={BOARD}
        moves={[
          { move: '9 × 8 ÷ 3', why: say('tiles.method.quotient') },
          { move: '8 ÷ (3 ÷ 9)', verdict: 'duplicate', why: say('tiles.method.sameQuotient') },
          { move: '8 × (12 − 9)', why: say('tiles.method.otherFactors') },
        ]}
      />
      <p>{say('tiles.method.judged')}</p>
    </>
  );
}
