import type { Term } from '../../../../game/pages.ts';
import { say } from '../../../../language/say.ts';
import { Formula } from '../../../../ui/guides/examples.tsx';
import { Say } from '../../../../ui/kit/say.tsx';

export function terms(): Term[] {
  return [
    { anchor: 'center', name: say('tiles.glossary.center'), meaning: say('tiles.glossary.centerMeaning') },
    {
      anchor: 'cousins',
      name: say('tiles.glossary.cousins'),
      meaning: (
        <Say id="tiles.glossary.cousinsMeaning" values={{ example: <Formula>5 × (4 + 2) = 5 × 4 + 5 × 2</Formula> }} />
      ),
    },
    { anchor: 'euler', name: say('tiles.glossary.euler'), meaning: say('tiles.glossary.eulerMeaning') },
    { anchor: 'extra', name: say('tiles.glossary.extra'), meaning: say('tiles.glossary.extraMeaning') },
    {
      anchor: 'factorial',
      name: say('tiles.glossary.factorial'),
      meaning: <Say id="tiles.glossary.factorialMeaning" values={{ example: <Formula>5! = 120</Formula> }} />,
    },
    { anchor: 'goal', name: say('tiles.glossary.goal'), meaning: say('tiles.glossary.goalMeaning') },
    {
      anchor: 'idea',
      name: say('tiles.glossary.idea'),
      meaning: (
        <Say
          id="tiles.glossary.ideaMeaning"
          values={{ first: <Formula>9 + (7 − 2) × 3</Formula>, second: <Formula>9 − (2 − 7) × 3</Formula> }}
        />
      ),
    },
    { anchor: 'identity', name: say('glossary.identity'), meaning: say('tiles.glossary.identityMeaning') },
    {
      anchor: 'mod',
      name: say('tiles.glossary.mod'),
      meaning: (
        <Say
          id="tiles.glossary.modMeaning"
          values={{ example: <Formula>17 mod 5 = 2</Formula>, negative: <Formula>(2 − 9) mod 3 = 2</Formula> }}
        />
      ),
    },
    {
      anchor: 'padding',
      name: say('tiles.glossary.padding'),
      meaning: (
        <Say
          id="tiles.glossary.paddingMeaning"
          values={{
            terms: <Formula>5 − 3 − 2 = 0</Formula>,
            factors: <Formula>6 ÷ 2 ÷ 3 = 1</Formula>,
            remainder: <Formula>12 mod 9 = 12 − 9</Formula>,
            detour: <Formula>√(7^2) = 7</Formula>,
          }}
        />
      ),
    },
    { anchor: 'pangram', name: say('tiles.glossary.pangram'), meaning: say('tiles.glossary.pangramMeaning') },
    { anchor: 'par', name: say('tiles.glossary.par'), meaning: say('tiles.glossary.parMeaning') },
    { anchor: 'tier', name: say('tiles.glossary.tier'), meaning: say('tiles.glossary.tierMeaning') },
    {
      anchor: 'twins',
      name: say('tiles.glossary.twins'),
      meaning: (
        <Say
          id="tiles.glossary.twinsMeaning"
          values={{ first: <Formula>5a</Formula>, second: <Formula>5b</Formula> }}
        />
      ),
    },
  ];
}
