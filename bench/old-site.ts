import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays, startOfDay } from '../src/formats/dates.ts';
import { runJobHere } from '../src/jobs/table.ts';
import { releaseToday } from '../src/publishing/days/release.ts';
import { record } from '../src/publishing/editor/log.ts';
import { edit, type Publisher } from '../src/publishing/publisher.ts';
import { openDatabase } from '../src/store/open.ts';

export interface OldSite extends Publisher {
  readonly folder: string;
  readonly database: string;
  readonly today: string;
}

/** A SQLite site with this many years behind it. Today is really released; the days before it are copies. */
export async function withOldSite<Result>(
  years: number,
  work: (site: OldSite) => Promise<Result>,
  now = (): Date => new Date(),
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'reckon-bench-'));
  const database = join(folder, 'reckon.db');
  const publisher = { db: await openDatabase(database), timeZone: 'UTC', runJob: runJobHere, now };
  try {
    const { date: today } = await releaseToday(publisher);
    const puzzles = await publisher.db.selectFrom('releases').selectAll().execute();
    await edit(publisher, async (editing) => {
      for (let age = 1; age < years * 365; age++) {
        const date = addDays(today, -age);
        const published_at = startOfDay('UTC', date).toISOString();
        const releases = puzzles.map((row) => ({ ...row, date, published_at, catalog_id: `${row.catalog_id}-${age}` }));
        const used = releases.map(({ catalog_id, slot, puzzle }) => ({
          id: catalog_id,
          slot,
          puzzle,
          position: 0,
          last_used: date,
        }));
        await editing.db.insertInto('releases').values(releases).execute();
        await editing.db.insertInto('catalog').values(used).execute();
        for (const { slot } of releases)
          await record(editing, 'release', `Released ${slot} for ${date} from the catalog`);
      }
    });
    return await work({ ...publisher, folder, database, today });
  } finally {
    await publisher.db.destroy();
    rmSync(folder, { recursive: true });
  }
}
