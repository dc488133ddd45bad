import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { PuzzleFigure } from '../../../../ui/puzzle/puzzle-figure.tsx';
import { Fillings, MASTER_BLANKS, STANDARD_BLANKS } from './examples.tsx';

export function HowToPlay(): VNode {
  return (
    <>
      <p>{say('blanks.guide.basics')}</p>
      <PuzzleFigure puzzle={STANDARD_BLANKS} />
      <Fillings
        puzzle={STANDARD_BLANKS}
        moves={[
          { move: '6,8,5', why: say('blanks.guide.firstSolution') },
          { move: '8,6,5', verdict: 'duplicate', why: say('blanks.guide.sameFactors') },
          { move: '7,7,3', verdict: 'wrong-value', why: say('blanks.guide.wrongValue') },
        ]}
      />
      <p>
        <Say id="blanks.guide.levels" />
      </p>
      <PuzzleFigure puzzle={MASTER_BLANKS} />
      <Fillings
        puzzle={MASTER_BLANKS}
        moves={[
          { move: '1/2,8', why: say('blanks.guide.half') },
          { move: 'sqrt(2),sqrt(8)', why: <Formula>√2 × √8 = √16</Formula> },
        ]}
      />
      <p>{say('blanks.guide.stepCheck')}</p>
    </>
  );
}
