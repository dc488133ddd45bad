import type { VNode } from 'preact';
import { isRefusal, orThrow } from '../../../core/refusal.ts';
import type { PublishedPuzzle } from '../../../formats/puzzle.ts';
import { longDate } from '../../../language/dates.ts';
import { slotName } from '../../../language/names.ts';
import { worded } from '../../../language/say.ts';
import type { Site } from '../../../ui/layout/site.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { Page } from '../../../ui/pages/page.tsx';
import { PuzzleFigure } from '../../../ui/puzzle/puzzle-figure.tsx';
import type { BlanksPuzzle } from '../puzzle.ts';
import { filledEquation, readFilling } from '../rules/filling.ts';
import { judge } from '../rules/rules.ts';
import { workOut } from '../rules/steps.ts';
import { readPuzzle } from '../rules/template.ts';
import { StepCheck } from './step-check.tsx';

type PublishedBlanks = PublishedPuzzle & BlanksPuzzle;

interface StepCheckPageProps {
  readonly site: Site;
  readonly date: string;
  readonly puzzle: PublishedBlanks;
  readonly attempt: string;
}

/** The game's step check for a reader who has only the daily page, perhaps with no JavaScript. */
export function StepCheckPage({ site, date, puzzle, attempt }: StepCheckPageProps): VNode {
  const { verdict, message } = judge(orThrow(readPuzzle(puzzle)), [], attempt);
  const report = new URLSearchParams({ puzzle: puzzle.id, attempt });
  return (
    <Page site={site} title="Step check" lede={`${slotName(puzzle)}, ${longDate(date)}`}>
      <div class="card stack" data-game="blanks">
        <PuzzleFigure puzzle={puzzle} />
        <StepCheckForm base={site.base} puzzle={puzzle} attempt={attempt} />
        <p role="status" class={`notice ${verdict === 'accepted' ? 'good' : 'bad'}`}>
          {worded(message)}
        </p>
        <WorkedFilling puzzle={puzzle} move={attempt} />
      </div>
      <p class="row">
        <a class="button" href={`${site.base}daily/${date}#blanks`}>
          Back to the daily page
        </a>
        <a href={`${site.base}corrections?${report}`}>Dispute a step</a>
      </p>
    </Page>
  );
}

export function StepCheckForm(props: { base: string; puzzle: PublishedBlanks; attempt?: string }): VNode {
  const { base, puzzle, attempt } = props;
  return (
    <form class="step-check-form" action={`${base}step-check`}>
      <input type="hidden" name="puzzle" value={puzzle.id} />
      <label class="field">
        <span>The blanks from left to right, with commas</span>
        <input name="attempt" value={attempt} required autocomplete="off" autocapitalize="off" spellcheck={false} />
        {puzzle.level === 'master' && <small>The keys are typed {puzzle.choices.join(', ')}</small>}
      </label>
      <button type="submit" class="button">
        Check
      </button>
    </form>
  );
}

/** A filling and its steps, or nothing if it cannot be read. */
export function WorkedFilling({ puzzle, move }: { puzzle: BlanksPuzzle; move: string }): VNode | null {
  const template = orThrow(readPuzzle(puzzle));
  const filling = readFilling(template, move);
  if (isRefusal(filling)) return null;
  return (
    <div class="worked-filling">
      <Mathematics of={filledEquation(template, filling).left} large />
      <StepCheck steps={workOut(template, filling)} />
    </div>
  );
}
