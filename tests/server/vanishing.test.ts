import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { postReport, serveReleased } from '../support/released-site.ts';

// Windows does not let an open database be deleted.
it.skipIf(process.platform === 'win32')('acknowledges no write once its data folder is deleted', async () => {
  const { site } = await serveReleased();
  const startSync = () =>
    site.fetch('/api/sync/start', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' });
  const statuses = async () => {
    const responses = [postReport(site, 'Why?'), startSync(), site.fetch('/healthz'), site.fetch('/api/today.json')];
    return (await Promise.all(responses)).map(({ status }) => status);
  };
  expect(await statuses()).toEqual([200, 201, 200, 200]);
  rmSync(dirname(site.database), { recursive: true });
  expect(await statuses()).toEqual([503, 503, 503, 200]);
  await expect.poll(() => site.log, { timeout: 60_000 }).toContain('the database file is gone');
});
