import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { parseFragment } from '../../formats/read-link.ts';
import type { Draft } from '../../game/fields.ts';
import type { Puzzle } from '../../games/registry.ts';
import { wasStopped } from '../../jobs/stopped.ts';
import type { JobOptions } from '../../jobs/table.ts';
import { difficultyLabel } from '../../language/difficulty.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { catalogId } from '../../publishing/days/catalog.ts';
import { weekdayOf } from '../../publishing/days/week.ts';
import { lastPublished } from '../../publishing/queue/entries.ts';
import { AnswerList } from '../../ui/puzzle/answer-list.tsx';
import { PuzzleFigure } from '../../ui/puzzle/puzzle-figure.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { draftFieldsOf, readForm, textOf } from './form.ts';
import { fragment, Remarks } from './parts.tsx';
import { TestPlayLink } from './puzzle-row.tsx';

const DEADLINE_MS = 15_000;
const MAX_TARGETS_SHOWN = 12;

/** A preview's jobs stop when the editor types on, which ends the request. */
function whileWanted(c: Context): JobOptions {
  return { signal: c.req.raw.signal, deadlineMs: DEADLINE_MS };
}

async function solutionsOf({ runJob }: ServerContext, puzzle: Puzzle, options: JobOptions): Promise<VNode> {
  const answers = await runJob('answers', puzzle, options);
  return isRefusal(answers) ? (
    <p class="muted">{worded(answers.message)}</p>
  ) : (
    <AnswerList puzzle={puzzle} answers={answers} />
  );
}

async function betterTargets({ runJob }: ServerContext, draft: Draft, options: JobOptions): Promise<VNode | null> {
  const targets = await runJob('suggestTargets', draft, options);
  if (isRefusal(targets) || targets.length === 0) return null;
  const shown = targets.slice(0, MAX_TARGETS_SHOWN).map(({ target }) => target);
  return <p class="muted">Targets that would suit it: {shown.join(', ')}.</p>;
}

async function repeatWarnings(context: ServerContext, puzzle: Puzzle): Promise<string[]> {
  const dates = await lastPublished(context, [catalogId(puzzle)]);
  return [...dates.values()].map((date) => `A repeat: it was published on ${date}`);
}

/** Whether a draft can be published and why not, with its solutions either way. */
export async function puzzlePreview(
  context: ServerContext,
  c: Context,
  draft: Draft,
  { isRevision = false } = {},
): Promise<VNode> {
  const { game, level, ...typed } = draft;
  if (Object.keys(typed).length === 0)
    return <p class="muted">The puzzle and its solutions appear here as you type.</p>;
  const options = whileWanted(c);
  const verified = await context.runJob('verify', draft, options);
  const isStopped = isRefusal(verified) && wasStopped(verified);
  const composed = isRefusal(verified) && !isStopped ? await context.runJob('compose', draft, options) : verified;
  const verdict = isRefusal(verified) ? (
    <p class="notice bad verdict">
      <b>It cannot be published.</b> {worded(verified.message)}
    </p>
  ) : (
    <p class="notice good verdict">
      <b>Ready to publish</b> as {slotName(verified.puzzle)}.
      {verified.rating &&
        ` ${difficultyLabel(verified.rating.difficulty)}, which suits a ${weekdayOf(verified.rating.grade)}.`}
    </p>
  );
  const isFlawed = isRefusal(verified) || verified.warnings.length > 0;
  const targets = isFlawed && !isStopped && (await betterTargets(context, draft, options));
  if (isRefusal(composed)) {
    return (
      <>
        {verdict}
        {targets}
      </>
    );
  }

  const { puzzle } = composed;
  const warnings = composed.warnings
    .map(worded)
    .filter((warning) => !isRefusal(verified) || warning !== worded(verified.message));
  return (
    <>
      {verdict}
      <Remarks tone="warn" of={[...warnings, ...(isRevision ? [] : await repeatWarnings(context, puzzle))]} />
      {targets}
      <PuzzleFigure puzzle={puzzle} />
      <header class="desk-heading">
        <h2>Solutions</h2>
        <TestPlayLink site={context.site} puzzle={puzzle} />
      </header>
      {await solutionsOf(context, puzzle, options)}
    </>
  );
}

/** The parts of a page that the script asks for. */
export function previewRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();

  routes.post('/preview', async (c) => {
    const form = await readForm(c);
    const draft = { ...draftFieldsOf(form), game: textOf(form, 'game') };
    return fragment(c, await puzzlePreview(context, c, draft, { isRevision: form.has('note') }));
  });

  return routes.post('/solutions', async (c) => {
    const draft = parseFragment(textOf(await readForm(c), 'puzzle'));
    const composed = isRefusal(draft) ? draft : await context.runJob('compose', draft, whileWanted(c));
    if (isRefusal(composed)) return fragment(c, <p class="muted">{worded(composed.message)}</p>);
    return fragment(c, await solutionsOf(context, composed.puzzle, whileWanted(c)));
  });
}
