import { type RunJob, runJobHere } from '../../src/jobs/table.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { openContext, type TestContext } from './databases.ts';
import { enqueue } from './queue.ts';

export const YESTERDAY = '2031-03-09';
export const TODAY = '2031-03-10';
export const TOMORROW = '2031-03-11';

export const EASY = { game: 'tiles', level: 'easy', tiles: '2 3 5 7 8 9 12', center: '9', target: '24' };
export const STANDARD = { game: 'blanks', equation: '_*_+_=47' };

/** Puzzles that nobody may see yet, and text that would give each away. */
export const UNPUBLISHED = [
  { game: 'tiles', level: 'hard', tiles: '2 3 5 7 8 9 4871', center: '4871', target: '4895', date: TOMORROW },
  { game: 'blanks', equation: '_*_+_+7300=7347', date: '2031-04-01' },
];
export const SECRETS = /4871|4895|7300|7347|2031-03-11(?!T)|2031-04-01/;

const results = new Map<string, unknown>();

/** The real jobs, but every site generates the same puzzles, and no job is run twice in one test file. */
export function repeatableJobs(): RunJob {
  const generated = new Map<string, number>();
  return (async (name, given) => {
    const slot = `${given.game}/${given.level}`;
    if (name === 'generate') generated.set(slot, (generated.get(slot) ?? 0) + 1);
    const input = name === 'generate' ? { ...given, seed: `${slot}/${generated.get(slot)}` } : given;
    const key = JSON.stringify([name, input]);
    if (!results.has(key)) results.set(key, await runJobHere(name, input));
    return results.get(key);
  }) as RunJob;
}

export function openArchive(database?: string, options = {}) {
  return openContext(database, { runJob: repeatableJobs(), ...options });
}

/** Moves the clock to noon on a date, and releases that day with these puzzles in their slots. */
export async function publish(context: TestContext, date: string, rows: object[] = []) {
  context.setClock(`${date}T12:00:00Z`);
  const pinned = rows.map((row) => ({ ...row, date }));
  if (rows.length > 0) await enqueue(context, pinned);
  await releaseToday(context);
}

/** Publishes one released day's puzzles again on other dates, which is far quicker than releasing each. */
export async function copyDay({ db }: TestContext, from: string, dates: string[]) {
  const rows = await db.selectFrom('releases').selectAll().where('date', '=', from).execute();
  await db.transaction().execute(async (transaction) => {
    for (const date of dates) {
      const copies = rows.map((row) => ({ ...row, date, published_at: `${date}T00:00:00.000Z` }));
      await transaction.insertInto('releases').values(copies).execute();
    }
  });
}

/** What a reader sees of some HTML, with no spaces, so that MathML and plain text compare alike. */
export function textOf(html: string) {
  return html.replace(/<[^>]*>|\s/g, '');
}
