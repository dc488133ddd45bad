import type { VNode } from 'preact';
import { joined } from '../../core/message.ts';
import type { Term } from '../../game/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { currentLanguage } from '../../language/current.ts';
import { say } from '../../language/say.ts';
import { Say } from '../kit/say.tsx';
import { PAGES } from '../registry.ts';
import { Formula } from './examples.tsx';

function sharedTerms(): Term[] {
  return [
    {
      anchor: 'completed',
      name: say('glossary.completed'),
      meaning: say('glossary.completedMeaning', {
        ways: joined(GAMES.map(({ id }) => PAGES.of(id).completion)),
      }),
    },
    { anchor: 'daily-page', name: say('glossary.dailyPage'), meaning: say('glossary.dailyPageMeaning') },
    { anchor: 'find', name: say('glossary.find'), meaning: say('glossary.findMeaning') },
    { anchor: 'freeze', name: say('glossary.freeze'), meaning: say('glossary.freezeMeaning') },
    {
      anchor: 'identity',
      name: say('glossary.identity'),
      meaning: (
        <Say
          id="glossary.identityMeaning"
          values={{
            first: <Formula>√0</Formula>,
            second: <Formula>√1</Formula>,
            third: <Formula>0!</Formula>,
            fourth: <Formula>1!</Formula>,
            fifth: <Formula>2!</Formula>,
          }}
        />
      ),
    },
    { anchor: 'revision', name: say('glossary.revision'), meaning: say('glossary.revisionMeaning') },
    { anchor: 'streak', name: say('glossary.streak'), meaning: say('glossary.streakMeaning') },
    { anchor: 'target', name: say('glossary.target'), meaning: say('glossary.targetMeaning') },
  ];
}

export function Glossary(): VNode {
  const terms = [...sharedTerms(), ...GAMES.flatMap(({ id }) => PAGES.of(id).terms())];
  const names = new Map(terms.map(({ anchor, name }) => [anchor, name]));
  return (
    <dl class="terms" data-notated>
      {[...names]
        .sort(([, a], [, b]) => a.localeCompare(b, currentLanguage().locale))
        .map(([anchor, name]) => (
          <>
            <dt id={anchor}>{name}</dt>
            <dd>
              {terms.filter((term) => term.anchor === anchor).map(({ meaning }, place) => [place > 0 && ' ', meaning])}
            </dd>
          </>
        ))}
    </dl>
  );
}
