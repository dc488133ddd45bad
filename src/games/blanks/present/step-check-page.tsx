import type { VNode } from 'preact';
import { enumerated } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import type { StepCheckFormProps, StepCheckPageProps } from '../../../game/pages.ts';
import { longDate } from '../../../language/dates.ts';
import { slotName } from '../../../language/names.ts';
import { say, worded } from '../../../language/say.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { Page } from '../../../ui/pages/page.tsx';
import { PuzzleFigure } from '../../../ui/puzzle/puzzle-figure.tsx';
import { StepCheck } from '../../../ui/puzzle/step-check.tsx';
import type { BlanksPuzzle } from '../puzzle.ts';
import { judge } from '../rules/rules.ts';
import { shownFilling, shownTemplate } from './shown.ts';

/** The game's step check for a reader who has only the daily page, perhaps with no JavaScript. */
export function StepCheckPage({ site, date, puzzle, attempt }: StepCheckPageProps<BlanksPuzzle>): VNode {
  const { verdict, message } = judge(shownTemplate(puzzle), [], attempt);
  const report = new URLSearchParams({ puzzle: puzzle.id, attempt });
  return (
    <Page
      site={site}
      title={say('blanks.checkPage.title')}
      lede={say('blanks.checkPage.puzzle', { slot: slotName(puzzle), date: longDate(date) })}
    >
      <div class="card stack" data-game="blanks" data-notated>
        <PuzzleFigure puzzle={puzzle} />
        <FillingForm base={site.base} puzzle={puzzle} attempt={attempt} />
        <p role="status" class={`notice ${verdict === 'accepted' ? 'good' : 'bad'}`}>
          {worded(message)}
        </p>
        <WorkedFilling puzzle={puzzle} move={attempt} />
      </div>
      <p class="row">
        <a class="button" href={`${site.base}daily/${date}#blanks`}>
          {say('blanks.checkPage.back')}
        </a>
        <a href={`${site.base}corrections?${report}`}>{say('blanks.checkPage.dispute')}</a>
      </p>
    </Page>
  );
}

/** The way to that page from a daily page. */
export function StepCheckForm(props: StepCheckFormProps<BlanksPuzzle>): VNode {
  return (
    <details>
      <summary>{say('blanks.checkPage.open')}</summary>
      <FillingForm {...props} />
    </details>
  );
}

function FillingForm({ base, puzzle, attempt }: StepCheckFormProps<BlanksPuzzle> & { attempt?: string }): VNode {
  return (
    <form class="step-check-form" action={`${base}step-check`}>
      <input type="hidden" name="puzzle" value={puzzle.id} />
      <label class="field">
        <span>{say('blanks.checkPage.filling')}</span>
        <input name="attempt" value={attempt} required autocomplete="off" autocapitalize="off" spellcheck={false} />
        {puzzle.level === 'master' && (
          <small>{say('blanks.checkPage.keys', { keys: enumerated(puzzle.choices) })}</small>
        )}
      </label>
      <button type="submit" class="button">
        {say('blanks.checkPage.check')}
      </button>
    </form>
  );
}

/** A filling and its steps, or nothing if it cannot be read. */
export function WorkedFilling({ puzzle, move }: { puzzle: BlanksPuzzle; move: string }): VNode | null {
  const filling = shownFilling(puzzle, move);
  if (isRefusal(filling)) return null;
  return (
    <div class="worked-filling">
      <Mathematics of={filling.equation.left} large />
      <StepCheck steps={filling.steps} />
    </div>
  );
}
