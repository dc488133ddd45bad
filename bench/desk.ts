import { addDays } from '../src/formats/dates.ts';
import { DEFAULT_LINEUP, slotId } from '../src/games/slots.ts';
import { setPassword } from '../src/publishing/editor/account.ts';
import { addToQueue } from '../src/publishing/queue/add.ts';
import { type Addition, listQueue } from '../src/publishing/queue/entries.ts';
import { listWalkthroughs } from '../src/publishing/walkthroughs/read.ts';
import { recheckWalkthroughs } from '../src/publishing/walkthroughs/recheck.ts';
import { PASSWORD, visitorOf } from '../tests/support/desk.ts';
import { startSite } from '../tests/support/site.ts';
import { duration, median, type Row, timeOnce } from './measure.ts';
import { type OldSite, withOldSite } from './old-site.ts';

const SAMPLES = 7;
const MONTH_DAYS = 31;
/** Late enough that ten years do not reach back to days which the desk takes for a wrong clock's. */
const TODAY = '2040-03-10T12:00:00Z';
const IDEAS_FOUND = 100;

type Editor = ReturnType<typeof visitorOf>;
type Request = () => ReturnType<Editor['get']>;

async function timeRequest(job: string, request: Request, samples = SAMPLES): Promise<Row> {
  const succeed = async (): Promise<void> => {
    const { status, html } = await request();
    if (status !== 200 || html.includes('notice bad')) throw new Error(`${job} was refused, with status ${status}`);
  };
  const times: number[] = [];
  while (times.length < samples) times.push(await timeOnce(succeed));
  return { job, result: duration(median(times)) };
}

async function queueRows(site: OldSite, editor: Editor): Promise<Row[]> {
  const month = { from: addDays(site.today, 1), to: addDays(site.today, MONTH_DAYS), slot: DEFAULT_LINEUP.map(slotId) };
  const fill = (): ReturnType<Request> => editor.post('/desk/fill', month);
  const firstId = async (): Promise<string> => (await listQueue(site))[0].id;
  const pages = async (size: string): Promise<Row[]> => [
    await timeRequest(`The calendar, ${size}`, () => editor.get('/desk')),
    await timeRequest(`A page of drafts, ${size}`, () => editor.get('/desk/drafts')),
    await timeRequest(`A reroll and its page, ${size}`, async () =>
      editor.post('/desk/entries/reroll', { selected: await firstId(), back: '/drafts' }),
    ),
  ];

  const rows = [await timeRequest('Filling a month with drafts', fill, 1), ...(await pages('a month queued'))];
  const made = await listQueue(site);
  for (let copy = 1; copy < 10; copy++) {
    const later = made.map((entry) => ({ ...entry, date: addDays(entry.date as string, copy * MONTH_DAYS) }));
    await addToQueue(site, later as unknown as Addition[]);
  }
  rows.push(...(await pages('ten months queued')));
  const selected = (await listQueue(site)).map(({ id }) => id);
  const approve = (): ReturnType<Request> => editor.post('/desk/entries/approve', { selected });
  return [...rows, await timeRequest(`Approving ${selected.length} drafts`, approve, 1)];
}

async function writingRows(site: OldSite, editor: Editor): Promise<Row[]> {
  const board = { game: 'tiles', level: 'easy', tiles: '8 11 3 12 5 4 6', center: '8', target: '20' };
  const starters = await listWalkthroughs(site);
  const [{ slug, title, body, solutions }] = starters;
  const preview = (text: string): ReturnType<Request> =>
    editor.post(`/desk/walkthroughs/${slug}/preview`, { title, solutions, body: text });
  await editor.post('/desk/walkthroughs/approve', { selected: starters.map((starter) => starter.slug) });
  return [
    await timeRequest('The composer’s preview of a Tiles board', () => editor.post('/desk/preview', board)),
    await timeRequest('The preview of a walkthrough', () => preview(body)),
    await timeRequest('The same with 1,000 sums', () => preview('So 5 × 8 + 7 = 47.\n\n'.repeat(1000))),
    { job: 'Rechecking twelve walkthroughs', result: duration(await timeOnce(() => recheckWalkthroughs(site))) },
  ];
}

async function audienceRow({ db, today }: OldSite, editor: Editor): Promise<Row> {
  for (const { date, slot } of await db
    .selectFrom('releases')
    .select(['date', 'slot'])
    .where('date', '>', addDays(today, -MONTH_DAYS))
    .execute()) {
    const totals = ['starts', 'completions', 'hints'].map((figure) => ({ figure, example: null }));
    const ideas = Array.from({ length: IDEAS_FOUND }, (_, idea) => ({ figure: `idea ${idea}`, example: '1+1' }));
    const rows = [...totals, ...ideas].map((row) => ({ ...row, date, slot, revision: 1, count: 1000 }));
    await db.insertInto('audience').values(rows).execute();
  }
  return timeRequest(`The audience page, with ${IDEAS_FOUND} ideas found in each puzzle`, () =>
    editor.get('/desk/audience'),
  );
}

/** The desk of a site with ten years published, over HTTP. */
export function run(): Promise<Row[]> {
  return withOldSite(
    10,
    async (site) => {
      await setPassword(site, PASSWORD);
      const server = await startSite({ now: site.now().toISOString(), env: { RECKON_DATABASE: site.database } });
      try {
        const editor = visitorOf({ request: (path, init) => server.fetch(path, { ...init, redirect: 'manual' }) });
        await editor.signIn();
        return [
          ...(await queueRows(site, editor)),
          ...(await writingRows(site, editor)),
          await audienceRow(site, editor),
        ];
      } finally {
        await server.stop();
      }
    },
    () => new Date(TODAY),
  );
}
