import { message } from '../../../core/message.ts';
import type { Pages } from '../../../game/pages.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import { Solutions, summaryOf } from './daily.tsx';
import { desk } from './desk.tsx';
import { HowToPlay } from './guide/how-to-play.tsx';
import { Sameness } from './guide/method.tsx';
import { terms } from './guide/terms.tsx';
import { Tips } from './guide/tips.tsx';

export const pages: Pages<TilesPuzzle> = {
  HowToPlay,
  Tips,
  method: { Sameness, soundness: message('tiles.method.soundness'), isArgued: false },
  terms,
  completion: message('tiles.guide.completion'),
  exampleMove: '9 × (7 − 2)',
  summaryOf,
  Solutions,
  desk,
};
