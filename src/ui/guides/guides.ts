import type { ComponentType } from 'preact';
import type { BareId } from '../../core/message.ts';
import type { GuideProps } from '../../game/pages.ts';
import { Glossary } from './glossary.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { Method } from './method.tsx';
import { Tips } from './tips.tsx';

export interface Guide {
  readonly path: string;
  readonly title: BareId;
  readonly description: BareId;
  readonly Body: ComponentType<GuideProps>;
}

export const GUIDES: readonly Guide[] = [
  {
    path: 'how-to-play',
    title: 'guide.howToPlay',
    description: 'guide.howToPlayDescription',
    Body: HowToPlay,
  },
  { path: 'tips', title: 'guide.tips', description: 'guide.tipsDescription', Body: Tips },
  { path: 'glossary', title: 'guide.glossary', description: 'guide.glossaryDescription', Body: Glossary },
  {
    path: 'method',
    title: 'guide.method',
    description: 'guide.methodDescription',
    Body: Method,
  },
];
