import type { VNode } from 'preact';
import type { Text } from '../../core/message.ts';
import { listed } from '../../core/message.ts';
import type { GuideProps, MethodParts } from '../../game/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { say, worded } from '../../language/say.ts';
import { linkTo, Say } from '../kit/say.tsx';
import { PAGES } from '../registry.ts';
import { Formula } from './examples.tsx';
import { Section } from './sections.tsx';

export function Method({ base }: GuideProps): VNode {
  const games = GAMES.map(({ id, name }) => ({ id, name, ...PAGES.of(id).method }));
  const namesOf = (test: (game: MethodParts) => boolean): Text[] => games.filter(test).map(({ name }) => name);
  return (
    <>
      <Section anchor="exact-arithmetic" title={say('guide.arithmeticHeading')}>
        <p>
          <Say
            id="guide.arithmetic"
            values={{
              expression: <Formula>4 ÷ (7 ÷ 6 − 1)</Formula>,
              equation: <Formula>4 ÷ (7 ÷ 6 − 1) = 24</Formula>,
              games: listed(
                namesOf((game) => !game.Arithmetic),
                'or',
              ),
            }}
          />
        </p>
        {games.map(({ id, Arithmetic }) => Arithmetic && <Arithmetic key={id} />)}
      </Section>
      <Section anchor="when-two-solutions-are-the-same" title={say('guide.samenessHeading')}>
        {games.map(({ id, Sameness }) => Sameness && <Sameness key={id} />)}
      </Section>
      <Section anchor="where-the-puzzles-come-from" title={say('guide.sourcesHeading')}>
        <p>{say('guide.sources')}</p>
        <p>{say('guide.solvedAgain')}</p>
        <ul>
          {games.map(({ id, soundness }) => (
            <li key={id}>{worded(soundness)}</li>
          ))}
        </ul>
      </Section>
      <Section anchor="daily-pages-and-walkthroughs" title={say('guide.dailyPagesHeading')}>
        <p>
          <Say
            id="guide.dailyPages"
            values={{ calendar: linkTo(`${base}calendar`), games: listed(namesOf((game) => game.isArgued)) }}
          />
        </p>
        {games.map(({ id, Articles }) => Articles && <Articles key={id} base={base} />)}
      </Section>
      <Section anchor="putting-mistakes-right" title={say('guide.mistakesHeading')}>
        <p>
          <Say
            id="guide.mistakes"
            values={{ corrections: linkTo(`${base}corrections`), updates: linkTo(`${base}updates`) }}
          />
        </p>
      </Section>
    </>
  );
}
