import { type Context, Hono } from 'hono';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import { slotsNamed } from '../../formats/lineup.ts';
import { SLOTS, type Slot } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { nextOpenDate, readLineups, slotsOn } from '../../publishing/days/lineup.ts';
import { lineupVersion, setLineup } from '../../publishing/days/set-lineup.ts';
import { listQueue } from '../../publishing/queue/entries.ts';
import type { Routes, ServerContext } from '../context.ts';
import { Notices, waitingNotices } from './attention.tsx';
import { readForm, textOf, textsOf } from './form.ts';
import { deskPage, Form, finish } from './frame.tsx';
import { Conflict, Heading } from './parts.tsx';
import { SlotChoices } from './slot-choices.tsx';

interface Refused {
  readonly refusal: Refusal;
  readonly ticked: readonly Slot[];
  /** The version that the form goes on editing. After a conflict, which shows the present one, it is that. */
  readonly version?: string;
}

function namesOf(slots: readonly Slot[]): string {
  return slots.map(slotName).join(', ');
}

async function lineupPage(context: ServerContext, c: Context, refused?: Refused): Promise<Response> {
  const from = await nextOpenDate(context);
  const coming = await slotsOn(context, from);
  const lineups = await readLineups(context.db);
  return deskPage(
    context,
    c,
    { title: 'Line-up', tab: 'Line-up', refusal: refused?.refusal },
    <>
      <Heading title="Line-up" />
      <Notices notices={waitingNotices(await listQueue(context))} />
      {refused?.refusal.code === 'changed' && (
        <Conflict>
          <p>{namesOf(coming)}</p>
        </Conflict>
      )}
      <div class="desk-columns">
        <Form
          to="/lineup"
          class="card stack desk-lineup"
          values={{ version: refused?.version ?? lineupVersion(coming) }}
        >
          <h2>From {longDate(from)}</h2>
          <p class="muted">
            Each day gets the puzzles that are ticked, starting with the next release. The others keep their practice,
            worksheets and past days, and no streak is broken. A day that is printed keeps its own.
          </p>
          <SlotChoices offered={SLOTS} ticked={refused?.ticked ?? coming} />
          <div class="row">
            <button class="button primary" type="submit">
              Save the line-up
            </button>
          </div>
        </Form>
        <table class="desk-log">
          <thead>
            <tr>
              <th>From</th>
              <th>Each day’s puzzles</th>
            </tr>
          </thead>
          <tbody>
            {lineups.toReversed().map((lineup) => (
              <tr key={lineup.from}>
                <td class="muted">
                  {lineup === lineups[0] ? 'The start' : longDate(lineup.from, { dateStyle: 'medium' })}
                </td>
                <td>{namesOf(slotsNamed(lineup.slots))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>,
  );
}

export function lineupRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  routes.get('/lineup', (c) => lineupPage(context, c));
  return routes.post('/lineup', async (c) => {
    const form = await readForm(c);
    const [ticked, version] = [slotsNamed(textsOf(form, 'slot')), textOf(form, 'version')];
    const change = await setLineup(context, ticked, version);
    if (isRefusal(change)) {
      return lineupPage(context, c, { refusal: change, ticked, ...(change.code !== 'changed' && { version }) });
    }
    const outcome = change.isChanged
      ? `The line-up changes on ${longDate(change.from)}.`
      : 'That is the line-up already.';
    return finish(context, c, outcome, '/lineup');
  });
}
