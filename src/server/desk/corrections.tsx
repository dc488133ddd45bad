import { Hono } from 'hono';
import type { VNode } from 'preact';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { dateOfPuzzle } from '../../formats/puzzle-id.ts';
import { longDate } from '../../language/dates.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import {
  type Correction,
  countCorrections,
  listCorrections,
  setCorrectionStatus,
} from '../../publishing/corrections/corrections.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { replayInWords } from '../../ui/pages/corrections.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { pageOf, readForm, textOf, textsOf } from './form.ts';
import { deskPage, Form, finish } from './frame.tsx';
import { Heading, Link, Moment, Nothing, Pager } from './parts.tsx';
import { PuzzleLine } from './puzzle-row.tsx';

const PAGE_SIZE = 50;
/** Plain enough that it can add no recipient, subject or body to a message. */
const EMAIL_ADDRESS = /^[\w.+-]+@[\w.-]+$/;

interface ReportProps {
  readonly correction: Correction;
  readonly puzzle?: PublishedPuzzle;
  readonly timeZone: string;
}

function Report({ correction, puzzle, timeZone }: ReportProps): VNode {
  const { id, puzzleId, revision, attempt, step, replyTo, replay, status, createdAt } = correction;
  const { summary, message, settings, earlier } = replayInWords(puzzle?.game, replay);
  return (
    <li class="card stack" data-game={puzzle?.game}>
      <header class="desk-heading">
        <h2>{puzzle ? `${slotName(puzzle)}, ${longDate(dateOfPuzzle(puzzleId), { dateStyle: 'long' })}` : puzzleId}</h2>
        <span class="muted">
          <Moment at={createdAt} timeZone={timeZone} />
        </span>
      </header>
      {puzzle && <PuzzleLine puzzle={puzzle} />}
      <dl class="desk-facts">
        <dt>Entered</dt>
        <dd>{attempt}</dd>
        {earlier && <dt>Before that</dt>}
        {earlier && <dd>{earlier}</dd>}
        {settings && <dt>Settings</dt>}
        {settings && <dd>{settings}</dd>}
        {step && <dt>Disputed</dt>}
        {step && <dd>{step}</dd>}
        <dt>Replayed</dt>
        <dd>
          <b>{summary}</b> {message}
          {revision !== puzzle?.revision && ` (That was revision ${revision}; the puzzle has been revised since.)`}
        </dd>
        {replyTo && <dt>Reply to</dt>}
        {replyTo && <dd>{EMAIL_ADDRESS.test(replyTo) ? <a href={`mailto:${replyTo}`}>{replyTo}</a> : replyTo}</dd>}
      </dl>
      <Form
        to="/corrections"
        class="row"
        values={{ report: id, status: status === 'open' ? 'closed' : 'open' }}
        inPlace
      >
        <button id={`report-${id}`} class="button small" type="submit">
          {status === 'open' ? 'Close' : 'Reopen'}
        </button>
        <Link class="button small" to={`/revise/${puzzleId}`}>
          Revise the puzzle
        </Link>
      </Form>
    </li>
  );
}

export function correctionRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();

  routes.get('/corrections', async (c) => {
    const status = c.req.query('status') === 'closed' ? 'closed' : 'open';
    const { page, pages, offset } = pageOf(c, await countCorrections(context, status), PAGE_SIZE);
    const corrections = await listCorrections(context, status, { offset, limit: PAGE_SIZE });
    const puzzles = await Promise.all(corrections.map(({ puzzleId }) => publishedPuzzle(context, puzzleId)));
    const title = status === 'open' ? 'Corrections' : 'Closed corrections';
    return deskPage(
      context,
      c,
      { title, tab: 'Corrections' },
      <>
        <Heading title={title}>
          <Link class="button small" to={status === 'open' ? '/corrections?status=closed' : '/corrections'}>
            {status === 'open' ? 'Show closed reports' : 'Show open reports'}
          </Link>
          {status === 'open' && corrections.length > 1 && (
            <Form to="/corrections" values={{ report: corrections.map(({ id }) => id), status: 'closed' }}>
              <button class="button small" type="submit">
                Close these {corrections.length}
              </button>
            </Form>
          )}
        </Heading>
        {corrections.length === 0 && <Nothing>There are no {status} reports.</Nothing>}
        <ul class="stack desk-reports">
          {corrections.map((correction, index) => (
            <Report key={correction.id} correction={correction} puzzle={puzzles[index]} timeZone={context.timeZone} />
          ))}
        </ul>
        <Pager place={`/corrections?status=${status}&`} page={page} pages={pages} />
      </>,
    );
  });

  return routes.post('/corrections', async (c) => {
    const form = await readForm(c);
    const status = textOf(form, 'status') === 'open' ? 'open' : 'closed';
    const ids = textsOf(form, 'report');
    for (const id of ids) {
      const refusal = await setCorrectionStatus(context, id, status);
      if (refusal) return finish(context, c, refusal);
    }
    return finish(context, c, `${status === 'open' ? 'Reopened' : 'Closed'} ${counted(ids.length, 'report')}.`);
  });
}
