import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Papa from 'papaparse';
import { addDays } from '../src/formats/dates.ts';
import { RULES } from '../src/games/parts.ts';
import { publishedDay } from '../src/publishing/days/published.ts';
import { reckon } from '../tests/support/reckon.ts';
import { duration, peakMegabytes, RECKON, type Row, timeOnce } from './measure.ts';
import { type OldSite, withOldSite } from './old-site.ts';

const COLUMNS = ['game', 'level', 'date', 'equation', 'choices', 'tiles', 'center', 'target', 'answer'];

function succeed(args: string[], database: string): ReturnType<typeof reckon> {
  const result = reckon(args, { env: { RECKON_DATABASE: database } });
  if (result.status !== 0) throw new Error(`reckon ${args.join(' ')} failed: ${result.stdout}${result.stderr}`);
  return result;
}

async function timeCommand(job: string, args: string[], database: string): Promise<Row> {
  return { job, result: duration(await timeOnce(() => succeed(args, database))) };
}

async function imports(site: OldSite): Promise<Row[]> {
  const { folder, database, today } = site;
  const file = join(folder, 'queue.csv');
  const write = (rows: object[]): void => writeFileSync(file, Papa.unparse(rows, { columns: COLUMNS }));
  const puzzles = (await publishedDay(site, today))?.puzzles ?? [];
  const rows: Row[] = [];

  for (const days of [30, 300]) {
    const generated = puzzles.flatMap(({ game, level }) =>
      succeed(
        ['generate', game, '--level', level, '--count', `${days}`, '--seed', `${days}`, '--json'],
        database,
      ).json(),
    );
    write(generated.map((puzzle) => RULES.of(puzzle.game).draftOf(puzzle)));
    rows.push(
      await timeCommand(`\`reckon queue import\`, ${days} days of a line-up`, ['queue', 'import', file], database),
    );
  }

  const count = 50_000;
  write(
    Array.from({ length: count }, (_, day) => ({ game: 'guess', answer: '(2+5)*3', date: addDays(today, day + 1) })),
  );
  rows.push(
    await timeCommand(
      `\`reckon queue import\`, ${count} dated rows of one puzzle, ${megabytes(file)}`,
      ['queue', 'import', file],
      database,
    ),
  );
  return rows;
}

function megabytes(file: string): string {
  return `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`;
}

async function backups({ folder, database }: OldSite, years: number): Promise<Row[]> {
  const file = join(folder, 'site.backup');
  const backup = await timeCommand(`\`reckon backup\`, ${years} years published`, ['backup', file], database);
  const restore = await timeCommand('`reckon restore` of that', ['restore', file], join(folder, 'restored.db'));
  return [{ ...backup, beside: megabytes(file) }, restore];
}

async function largeBatches({ db, folder, database }: OldSite): Promise<Row[]> {
  const count = 520;
  // Made inside SQLite, because on Linux a child's peak is never less than what its parent held.
  const batch = sql<string>`hex(zeroblob(500000))`;
  await db.insertInto('sync_codes').values({ hash: 'large', size: 0, created_at: '' }).execute();
  for (let position = 1; position <= count; position++) {
    await db.insertInto('sync_batches').values({ hash: 'large', position, tag: '', batch }).execute();
  }
  const peak = (command: string, RECKON_DATABASE: string): string =>
    `${peakMegabytes([RECKON, command, join(folder, 'site.backup')], { RECKON_DATABASE })} MB`;
  return [
    { job: `Peak memory of \`reckon backup\`, ${count} sync batches of 1 MB`, result: peak('backup', database) },
    { job: 'Peak memory of `reckon restore` of that', result: peak('restore', join(folder, 'restored.db')) },
  ];
}

export async function run(): Promise<Row[]> {
  return [
    ...(await withOldSite(10, async (site) => [...(await backups(site, 10)), ...(await imports(site))])),
    ...(await withOldSite(100, (site) => backups(site, 100))),
    ...(await withOldSite(1, largeBatches)),
  ];
}
