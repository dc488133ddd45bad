import type { Term } from '../../../../game/pages.ts';
import { say } from '../../../../language/say.ts';

export function terms(): Term[] {
  return [
    { anchor: 'hard-mode', name: say('guess.glossary.hardMode'), meaning: say('guess.glossary.hardModeMeaning') },
    { anchor: 'mark', name: say('guess.glossary.mark'), meaning: say('guess.glossary.markMeaning') },
  ];
}
