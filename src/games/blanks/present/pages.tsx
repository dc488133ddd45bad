import { message } from '../../../core/message.ts';
import type { Pages } from '../../../game/pages.ts';
import type { BlanksPuzzle } from '../puzzle.ts';
import type { BlanksFindings } from '../workshop/tutor.ts';
import { Solutions, summaryOf } from './daily.tsx';
import { desk } from './desk.tsx';
import { HowToPlay } from './guide/how-to-play.tsx';
import { Arithmetic, Articles, Sameness } from './guide/method.tsx';
import { terms } from './guide/terms.tsx';
import { Tips } from './guide/tips.tsx';
import { StepCheckForm, StepCheckPage } from './step-check-page.tsx';

export const pages: Pages<BlanksPuzzle, BlanksFindings['notes']> = {
  HowToPlay,
  Tips,
  method: { Arithmetic, Sameness, Articles, soundness: message('blanks.method.soundness'), isArgued: true },
  terms,
  completion: message('blanks.guide.completion'),
  exampleMove: '3, 9, 2',
  summaryOf,
  Solutions,
  stepCheck: { Form: StepCheckForm, Page: StepCheckPage },
  desk,
};
