import type { Term } from '../../../../game/pages.ts';
import { say } from '../../../../language/say.ts';

export function terms(): Term[] {
  return [
    { anchor: 'argument', name: say('blanks.glossary.argument'), meaning: say('blanks.glossary.argumentMeaning') },
    { anchor: 'filling', name: say('blanks.glossary.filling'), meaning: say('blanks.glossary.fillingMeaning') },
    { anchor: 'identity', name: say('glossary.identity'), meaning: say('blanks.glossary.identityMeaning') },
    { anchor: 'master', name: say('blanks.glossary.master'), meaning: say('blanks.glossary.masterMeaning') },
    { anchor: 'step-check', name: say('blanks.glossary.stepCheck'), meaning: say('blanks.glossary.stepCheckMeaning') },
    {
      anchor: 'walkthrough',
      name: say('blanks.glossary.walkthrough'),
      meaning: say('blanks.glossary.walkthroughMeaning'),
    },
  ];
}
