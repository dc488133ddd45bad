import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { makeAppPath } from '../../formats/paths.ts';
import { parsePuzzleId } from '../../formats/puzzle-id.ts';
import { slotId } from '../../games/slots.ts';
import { MAX_REPORT_LENGTHS, submitCorrection } from '../../publishing/corrections/corrections.ts';
import { today } from '../../publishing/publisher.ts';
import {
  CorrectionByMailPage,
  CorrectionFormPage,
  CorrectionReceiptPage,
  REPORT_FIELDS,
  type ReportFields,
} from '../../ui/pages/corrections.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { clientAddress } from '../http/address.ts';
import { page } from '../http/html.ts';
import { puzzleName } from './updates.ts';

/** Any other refusal is about a field. */
const STATUS: Readonly<Record<string, 429 | 507>> = { 'address-full': 429, 'site-full': 507 };

function readFields(values: Readonly<Record<string, unknown>>): ReportFields {
  // Each ticked setting is a value of its own.
  const text = (value: unknown): string =>
    [value]
      .flat()
      .filter((part) => typeof part === 'string')
      .join(',');
  return Object.fromEntries(REPORT_FIELDS.map((name) => [name, text(values[name])])) as ReportFields;
}

export function correctionRoutes(context: ServerContext): Routes {
  const { site } = context;
  const routes: Routes = new Hono();
  if (site.isStatic) return routes.get('/corrections', (c) => page(c, <CorrectionByMailPage site={site} />));

  routes.get('/corrections', (c) => {
    const { puzzle = '', attempt, earlier, settings } = c.req.query();
    const named = parsePuzzleId(puzzle);
    const slot = named && slotId(named.slot);
    const fields = readFields({
      date: named?.date ?? today(context),
      slot,
      attempt,
      earlier,
      settings,
      form: randomUUID(),
    });
    return page(c, <CorrectionFormPage site={site} fields={fields} limits={MAX_REPORT_LENGTHS} />);
  });

  routes.post('/corrections', async (c) => {
    // A body that is no form reads as an empty one, and is refused like one.
    const fields = readFields(await c.req.parseBody({ all: true }).catch(() => ({})));
    const formAgain = (refusal: Refusal): Promise<Response> =>
      page(
        c,
        <CorrectionFormPage site={site} fields={fields} limits={MAX_REPORT_LENGTHS} refusal={refusal} />,
        STATUS[refusal.code] ?? 422,
      );

    const puzzleId = `${fields.date}/${fields.slot}`;
    const named = parsePuzzleId(puzzleId);
    if (!named) return formAgain(refuse(fields.slot ? 'date' : 'slot', message('corrections.choosePuzzle')));
    const report = { ...fields, puzzleId, settings: fields.settings.split(',') };
    const correction = await submitCorrection(context, report, clientAddress(c, context.trustedProxies));
    if (isRefusal(correction)) return formAgain(correction);
    return page(
      c,
      <CorrectionReceiptPage
        site={site}
        fields={fields}
        puzzleName={puzzleName(named)}
        puzzlePath={makeAppPath({ page: 'daily', ...named })}
        game={named.slot.game}
        replay={correction.replay}
      />,
    );
  });

  return routes;
}
