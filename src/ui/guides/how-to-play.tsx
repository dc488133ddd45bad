import type { VNode } from 'preact';
import { joined } from '../../core/message.ts';
import type { GuideProps } from '../../game/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { say } from '../../language/say.ts';
import { linkTo, Say } from '../kit/say.tsx';
import { PAGES } from '../registry.ts';
import { Contents, headingOf, Section } from './sections.tsx';

export function HowToPlay({ base }: GuideProps): VNode {
  const streaks = { anchor: 'streaks', title: say('guide.streaksHeading') };
  return (
    <>
      <Contents sections={[...GAMES.map(({ id }) => headingOf(id)), streaks]} />
      {GAMES.map(({ id }) => {
        const Body = PAGES.of(id).HowToPlay;
        return (
          <Section key={id} {...headingOf(id)}>
            <Body base={base} />
          </Section>
        );
      })}
      <Section {...streaks}>
        <Streaks base={base} />
      </Section>
    </>
  );
}

function Streaks({ base }: GuideProps): VNode {
  return (
    <>
      <p>{say('guide.completing', { ways: joined(GAMES.map(({ id }) => PAGES.of(id).completion)) })}</p>
      <ul>
        <li>{say('guide.nextDay')}</li>
        <li>{say('guide.freeze')}</li>
        <li>{say('guide.unpublished')}</li>
        <li>
          <Say id="guide.olderPuzzles" values={{ calendar: linkTo(`${base}calendar`) }} />
        </li>
      </ul>
      <p>
        <Say id="guide.progress" values={{ stats: linkTo(`${base}stats`), tips: linkTo(`${base}tips`) }} />
      </p>
    </>
  );
}
