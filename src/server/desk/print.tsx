import { Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { longDate } from '../../language/dates.ts';
import { inLanguage } from '../../language/in-language.ts';
import { LANGUAGES, languageOf } from '../../language/languages.ts';
import { readMasthead } from '../../publishing/brand/masthead.ts';
import { parseWidth, USUAL_COLUMN_WIDTH } from '../../publishing/days/column-width.ts';
import { printDay } from '../../publishing/days/print.ts';
import { unlockDay } from '../../publishing/queue/printed.ts';
import { columnFile } from '../../ui/column/column.tsx';
import { ownLanguage } from '../../ui/layout/editions.ts';
import type { Routes, ServerContext } from '../context.ts';
import { isPlannable } from './calendar.tsx';
import { readForm, textOf } from './form.ts';
import { Form, finish, useDesk } from './frame.tsx';

interface PrintFormProps {
  readonly date: string;
  readonly isComing: boolean;
  readonly isLocked: boolean;
}

export function PrintForm({ date, isComing, isLocked }: PrintFormProps): VNode {
  const own = ownLanguage(useDesk().site);
  return (
    <Form to={`/days/${date}/print`} class="card stack desk-print">
      <h2>Print</h2>
      <p class="muted">
        A file for a newspaper’s column, with the answers of the day before. Open it, and print it to PDF.{' '}
        {isLocked && 'This day’s puzzles are on paper, so they cannot be changed until you unlock them.'}
        {isComing && !isLocked && 'Printing pins the puzzles of both days, so that paper and site agree.'}
      </p>
      <div class="row">
        <label class="field">
          <span>Width in millimeters</span>
          <input name="width" inputmode="decimal" size={8} value={USUAL_COLUMN_WIDTH} required />
        </label>
        <label class="field">
          <span>Language</span>
          <select name="language">
            {LANGUAGES.map(({ code, name }) => (
              <option key={code} value={code} selected={code === own.code}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button class="button primary" type="submit">
          {isComing && !isLocked ? 'Pin and download' : 'Download'}
        </button>
        {isLocked && (
          <button
            class="button danger"
            type="submit"
            name="intent"
            value="unlock"
            data-confirm="Unlock this day? If you then change it, the site will differ from what was printed."
          >
            Unlock
          </button>
        )}
      </div>
    </Form>
  );
}

/** Printing is a post, since it may pin. */
export function printRoutes(context: ServerContext): Routes {
  const { name, origin, root } = context.site;
  const routes: Routes = new Hono();
  return routes.post('/days/:date/print', async (c) => {
    const date = c.req.param('date');
    if (!isPlannable(date)) return c.notFound();
    const place = `/days/${date}`;
    const form = await readForm(c);
    if (textOf(form, 'intent') === 'unlock') {
      return finish(context, c, (await unlockDay(context, date)) ?? `Unlocked ${longDate(date)}.`, place);
    }
    const width = parseWidth(textOf(form, 'width'));
    if (isRefusal(width)) return finish(context, c, width, place);
    const day = await printDay(context, date);
    if (isRefusal(day)) return finish(context, c, day, place);
    const column = { ...day, width, masthead: await readMasthead(context, name), home: origin && origin + root };
    const file = await inLanguage(languageOf(textOf(form, 'language')) ?? ownLanguage(context.site), () =>
      columnFile(column),
    );
    return c.html(file, 200, { 'Content-Disposition': `attachment; filename="puzzles-${date}-${width}mm.html"` });
  });
}
