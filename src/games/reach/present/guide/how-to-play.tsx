import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { FOUR_OPERATORS, symbolsOf } from '../../../../math/operators.ts';
import { Moves } from '../../../../ui/guides/examples.tsx';
import { BANDS } from '../../rules/check.ts';
import { HAND, SELECTION, Worked } from './examples.tsx';

export function HowToPlay(): VNode {
  const [exact, near, far] = BANDS;
  const scale = {
    exact: exact.points,
    near: near.within,
    nearPoints: near.points,
    far: far.within,
    farPoints: far.points,
  };
  return (
    <>
      <p>{say('reach.guide.basics', { operators: symbolsOf(FOUR_OPERATORS) })}</p>
      <Worked puzzle={SELECTION} move="(75 + 3) × 8 + 4" />
      <h3>{say('reach.level.six')}</h3>
      <p>
        {say('reach.guide.six', { zero: 0 })} {say('reach.guide.points', scale)}
      </p>
      <Moves
        puzzle={SELECTION}
        moves={[
          { move: '75 ÷ 4 × 8', verdict: 'not-whole', why: say('reach.guide.fraction') },
          { move: '75 × 8 + 25', why: say('reach.guide.nearMiss') },
          { move: '(75 × 8 + 25 + 3) × 1', why: say('reach.guide.hit') },
        ]}
      />
      <h3>{say('reach.level.four')}</h3>
      <p>{say('reach.guide.four', { target: HAND.target })}</p>
      <Worked puzzle={HAND} move="8 ÷ (3 − 8 ÷ 3)" />
      <p>{say('reach.guide.afterward')}</p>
    </>
  );
}
