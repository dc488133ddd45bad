import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { makeAppPath } from '../../formats/paths.ts';
import { parsePuzzleId } from '../../formats/puzzle-id.ts';
import { slotId } from '../../games/slots.ts';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';
import { REPORT_LIMITS, submitCorrection } from '../../publishing/corrections.ts';
import { today } from '../../publishing/publisher.ts';
import {
  CorrectionByMailPage,
  CorrectionFormPage,
  CorrectionReceiptPage,
  REPORT_FIELDS,
  type ReportFields,
} from '../../ui/pages/corrections.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { page } from '../html.ts';
import { puzzleName } from './updates.ts';

const NOT_PUBLISHED = refuse('date', 'No such puzzle was published on that date.');

function readFields(values: Readonly<Record<string, unknown>>): ReportFields {
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  return Object.fromEntries(REPORT_FIELDS.map((name) => [name, text(values[name])])) as ReportFields;
}

export function correctionRoutes(context: ServerContext): Routes {
  const { site } = context;
  const routes: Routes = new Hono();
  if (site.isStatic) return routes.get('/corrections', (c) => page(c, <CorrectionByMailPage site={site} />));

  routes.get('/corrections', (c) => {
    const { puzzle = '', attempt, earlier } = c.req.query();
    const named = parsePuzzleId(puzzle);
    const slot = named && slotId(named.slot);
    const fields = readFields({ date: named?.date ?? today(context), slot, attempt, earlier, form: randomUUID() });
    return page(c, <CorrectionFormPage site={site} fields={fields} limits={REPORT_LIMITS} />);
  });

  routes.post('/corrections', async (c) => {
    // A body that is no form reads as an empty one, and is refused like one.
    const fields = readFields(await c.req.parseBody().catch(() => ({})));
    const formAgain = (refusal: Refusal): Response =>
      page(c, <CorrectionFormPage site={site} fields={fields} limits={REPORT_LIMITS} refusal={refusal} />, 422);

    const puzzleId = `${fields.date}/${fields.slot}`;
    const named = parsePuzzleId(puzzleId);
    if (!named) return formAgain(refuse(fields.slot ? 'date' : 'slot', 'Choose the puzzle and its date.'));
    const correction = await submitCorrection(context, { ...fields, puzzleId });
    if (isRefusal(correction)) return formAgain(correction.code === 'puzzleId' ? NOT_PUBLISHED : correction);
    return page(
      c,
      <CorrectionReceiptPage
        site={site}
        fields={fields}
        puzzleName={puzzleName(named)}
        puzzlePath={makeAppPath({ page: 'daily', ...named })}
        replay={correction.replay}
      />,
    );
  });

  return routes;
}
