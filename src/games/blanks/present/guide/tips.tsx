import type { VNode } from 'preact';
import type { GuideProps } from '../../../../game/pages.ts';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { linkTo, Say } from '../../../../ui/kit/say.tsx';
import { Fillings, STANDARD_BLANKS } from './examples.tsx';

export function Tips({ base }: GuideProps): VNode {
  return (
    <>
      <h3>{say('blanks.tips.fenceHeading')}</h3>
      <p>
        <Say id="blanks.tips.fence" values={{ example: <Formula>□ × □ + □ = 53</Formula> }} />
      </p>
      <Fillings
        puzzle={STANDARD_BLANKS}
        moves={[
          { move: '5,9,8', why: say('blanks.tips.firstProduct') },
          { move: '6,8,5', why: say('blanks.tips.secondProduct') },
          { move: '7,7,4', why: say('blanks.tips.thirdProduct') },
        ]}
      />
      <h3>{say('blanks.tips.factorHeading')}</h3>
      <p>
        <Say
          id="blanks.tips.factor"
          values={{ puzzle: <Formula>(□ + □) × □ = 85</Formula>, product: <Formula>17 × 5 = 85</Formula> }}
        />
      </p>
      <h3>{say('blanks.tips.rootsHeading')}</h3>
      <p>
        <Say
          id="blanks.tips.roots"
          values={{
            product: <Formula>√2 × √8 = 4</Formula>,
            quotient: <Formula>√18 ÷ √2 = 3</Formula>,
            multiple: <Formula>√8 = 2 × √2</Formula>,
          }}
        />
      </p>
      <p>
        <Say id="blanks.tips.walkthroughs" values={{ walkthroughs: linkTo(`${base}walkthroughs`) }} />
      </p>
    </>
  );
}
