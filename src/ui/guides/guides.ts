import type { ComponentType } from 'preact';
import { Glossary } from './glossary.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { Method } from './method.tsx';
import type { GuideProps } from './sections.tsx';
import { Tips } from './tips.tsx';

export interface Guide {
  readonly path: string;
  readonly title: string;
  readonly description: string;
  readonly Body: ComponentType<GuideProps>;
}

export const GUIDES: readonly Guide[] = [
  {
    path: 'how-to-play',
    title: 'How to play',
    description: 'Three games, seven new puzzles a day, and nothing but arithmetic.',
    Body: HowToPlay,
  },
  { path: 'tips', title: 'Tips', description: 'Ways to find the solutions that you are missing.', Body: Tips },
  { path: 'glossary', title: 'Glossary', description: 'The words that the games use, from A to Z.', Body: Glossary },
  {
    path: 'method',
    title: 'Method',
    description: 'How the puzzles are made and checked, and how your answers are judged.',
    Body: Method,
  },
];
