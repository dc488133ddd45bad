import type { VNode } from 'preact';
import type { Term } from '../../../../game/pages.ts';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';
import { BANDS } from '../../rules/check.ts';

export function terms(): Term[] {
  return [
    { anchor: 'identity', name: say('glossary.identity'), meaning: say('reach.glossary.identityMeaning') },
    {
      anchor: 'near-miss',
      name: say('reach.glossary.nearMiss'),
      meaning: say('reach.glossary.nearMissMeaning', { within: BANDS[2].within }),
    },
  ];
}

export function Sameness(): VNode {
  return (
    <p>
      <Say
        id="reach.method.sameness"
        values={{ first: <Formula>75 × 8 + 25 + 3</Formula>, second: <Formula>3 + 25 + 8 × 75</Formula> }}
      />
    </p>
  );
}
