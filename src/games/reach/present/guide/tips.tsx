import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';

export function Tips(): VNode {
  return (
    <>
      <h3>{say('reach.tips.nearHeading')}</h3>
      <p>
        <Say
          id="reach.tips.near"
          values={{ rough: <Formula>75 × 8 = 600</Formula>, adjusted: <Formula>(75 + 3) × 8 = 624</Formula> }}
        />
      </p>
      <h3>{say('reach.tips.backwardHeading')}</h3>
      <p>
        <Say id="reach.tips.backward" values={{ example: <Formula>(628 − 4) ÷ 8 = 78</Formula> }} />
      </p>
      <h3>{say('reach.tips.factorsHeading')}</h3>
      <p>
        <Say
          id="reach.tips.factors"
          values={{
            first: <Formula>3 × 8</Formula>,
            second: <Formula>4 × 6</Formula>,
            third: <Formula>2 × 12</Formula>,
            spare: <Formula>3 × 8 × (7 − 6) = 24</Formula>,
          }}
        />
      </p>
    </>
  );
}
