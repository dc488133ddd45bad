import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { COLUMNS, type Fields } from '../../formats/queue-fields.ts';
import { GAMES } from '../../games/registry.ts';
import { counted } from '../../language/english.ts';
import { worded } from '../../language/say.ts';
import {
  type ImportResult,
  importQueue,
  importRemarks,
  importSummary,
  type RowMessage,
} from '../../publishing/queue/import.ts';
import { PRESENTERS } from '../../ui/registry.ts';
import type { Routes, ServerContext } from '../context.ts';
import { readForm } from './form.ts';
import { deskPage, Form } from './frame.tsx';
import { Heading, Link, Remarks } from './parts.tsx';

const MAX_ROWS_SHOWN = 200;

const EXAMPLE_DATE = '2031-03-14';

interface Outcome {
  readonly result: ImportResult;
  readonly approve: boolean;
  readonly dryRun: boolean;
}

function rowLines(messages: readonly RowMessage[]): string[] {
  const lines = messages.slice(0, MAX_ROWS_SHOWN).map(({ row, message }) => `Row ${row}: ${worded(message)}`);
  return messages.length > lines.length ? [...lines, `And ${messages.length - lines.length} more`] : lines;
}

function Report({ result, approve, dryRun }: Outcome): VNode {
  const { errors, ignoredColumns } = result;
  return (
    <section class="card stack" aria-label="Result" tabIndex={-1} data-outcome>
      {errors.length > 0 ? (
        <p class="notice bad">Nothing was imported: {counted(errors.length, 'row')} must be mended first.</p>
      ) : (
        <p class="notice good">
          {dryRun && 'The file is fine. '}
          {importSummary(result, { approve, dryRun }).join(' ')}{' '}
          {!dryRun && <Link to={approve ? '/queue' : '/drafts'}>{approve ? 'See the queue' : 'See the drafts'}</Link>}
        </p>
      )}
      <Remarks tone="bad" of={rowLines(errors)} />
      <Remarks
        tone="warn"
        of={[...rowLines(importRemarks(result)), ...ignoredColumns.map((name) => `The column “${name}” was ignored`)]}
      />
    </section>
  );
}

function Example(): VNode {
  const rows = GAMES.map(
    ({ id }, place): Fields => ({
      ...PRESENTERS.of(id).composer.example,
      date: place === 0 ? EXAMPLE_DATE : '',
    }),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="scroll" tabIndex={0} aria-label="Example">
      <table class="desk-example">
        <caption>An example</caption>
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.game}>
              {COLUMNS.map((name) => (
                <td key={name}>{row[name]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function importPage(
  context: ServerContext,
  c: Context,
  approve = false,
  outcome?: Outcome | Refusal,
): Promise<Response> {
  return deskPage(
    context,
    c,
    { title: 'Import', tab: 'Import', refusal: isRefusal(outcome) ? outcome : undefined },
    <>
      <Heading title="Import" />
      {outcome && !isRefusal(outcome) && <Report {...outcome} />}
      <Form to="/import" class="card stack" hasFile inPlace>
        <label class="field">
          <span>A queue file</span>
          <input id="file" type="file" name="file" accept=".csv,.tsv,.txt,.json" required />
          <small>
            CSV, TSV or JSON, up to 10 MB. It needs only the columns that its rows use, in any order. Every row is
            imported, or none.
          </small>
        </label>
        <div>
          <label>
            <input type="checkbox" name="approve" checked={approve} /> Approve them too; otherwise they are drafts
          </label>
        </div>
        <div class="row">
          <button id="import" class="button primary" type="submit" data-busy="Importing…">
            Import
          </button>
          <button id="check" class="button" type="submit" name="dry-run" value="yes" data-busy="Checking…">
            Only check it
          </button>
        </div>
      </Form>
      <Example />
    </>,
  );
}

export function importRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  routes.get('/import', (c) => importPage(context, c));
  return routes.post('/import', async (c) => {
    const form = await readForm(c);
    const file = form.get('file');
    const options = { approve: form.has('approve'), dryRun: form.has('dry-run') };
    if (!(file instanceof File))
      return importPage(context, c, options.approve, refuse('file', 'Choose a file to import.'));
    const result = await importQueue(context, new Uint8Array(await file.arrayBuffer()), options);
    if (!isRefusal(result) && result.errors.length === 0 && !options.dryRun) c.set('hasWritten', true);
    return importPage(context, c, options.approve, isRefusal(result) ? result : { result, ...options });
  });
}
