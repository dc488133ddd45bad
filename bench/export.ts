import { join } from 'node:path';
import { reckon } from '../tests/support/reckon.ts';
import { duration, type Row, timeOnce } from './measure.ts';
import { type OldSite, withOldSite } from './old-site.ts';

async function timeExport({ folder, database }: OldSite, name: string, job: string): Promise<Row> {
  let written = 0;
  const time = await timeOnce(() => {
    const result = reckon(['export', join(folder, name), '--json'], { env: { RECKON_DATABASE: database } });
    if (result.status !== 0) throw new Error(`reckon export failed: ${result.stderr}`);
    ({ written } = result.json());
  });
  return { job, result: duration(time), beside: `${written} files written` };
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const years of [0.2, 2]) {
    await withOldSite(years, async (site) => {
      rows.push(
        await timeExport(site, 'first', `\`reckon export\`, ${years * 365} days that were never solved before`),
        await timeExport(site, 'second', 'The same into another empty folder'),
        await timeExport(site, 'second', 'The same again, with nothing new'),
      );
    });
  }
  return rows;
}
