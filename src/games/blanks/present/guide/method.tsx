import type { VNode } from 'preact';
import type { GuideProps } from '../../../../game/pages.ts';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { linkTo, Say } from '../../../../ui/kit/say.tsx';
import { Fillings, STANDARD_BLANKS } from './examples.tsx';

export function Arithmetic(): VNode {
  return (
    <p>
      <Say id="blanks.method.roots" values={{ example: <Formula>√2</Formula> }} />
    </p>
  );
}

export function Sameness(): VNode {
  return (
    <>
      <p>
        <Say id="blanks.method.sameness" />
      </p>
      <Fillings
        puzzle={STANDARD_BLANKS}
        moves={[
          { move: '5,9,8', why: say('blanks.method.solution') },
          { move: '9,5,8', verdict: 'duplicate', why: say('blanks.method.traded') },
        ]}
      />
    </>
  );
}

export function Articles({ base }: GuideProps): VNode {
  return (
    <p>
      <Say id="blanks.method.walkthroughs" values={{ walkthroughs: linkTo(`${base}walkthroughs`) }} />
    </p>
  );
}
