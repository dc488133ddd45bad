import { message } from '../../../core/message.ts';
import type { Pages } from '../../../game/pages.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import { Solutions, summaryOf } from './daily.tsx';
import { desk } from './desk.tsx';
import { HowToPlay } from './guide/how-to-play.tsx';
import { terms } from './guide/terms.tsx';
import { Tips } from './guide/tips.tsx';

export const pages: Pages<GuessPuzzle> = {
  HowToPlay,
  Tips,
  method: { soundness: message('guess.method.soundness'), isArgued: false },
  terms,
  completion: message('guess.guide.completion'),
  exampleMove: '(1 + 4) × 6',
  summaryOf,
  Solutions,
  desk,
};
