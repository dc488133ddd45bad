import type { VNode } from 'preact';
import type { GuideProps } from '../../game/pages.ts';
import { GAMES } from '../../games/registry.ts';
import { PAGES } from '../registry.ts';
import { Contents, headingOf, Section } from './sections.tsx';

export function Tips({ base }: GuideProps): VNode {
  return (
    <>
      <Contents sections={GAMES.map(({ id }) => headingOf(id))} />
      {GAMES.map(({ id }) => {
        const Body = PAGES.of(id).Tips;
        return (
          <Section key={id} {...headingOf(id)}>
            <Body base={base} />
          </Section>
        );
      })}
    </>
  );
}
