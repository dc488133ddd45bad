import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, onTestFinished } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/formats/options.ts';
import { type RunJob, runJobHere } from '../../src/jobs/table.ts';
import type { App } from '../../src/server/app.ts';
import { openDatabase } from '../../src/store/open.ts';
import { type Cluster, hasPostgres, startPostgres } from './postgres.ts';
import { NOW } from './site.ts';

/** A folder that lasts as long as the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'reckon-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const newSqlite = () => join(scratchFolder(), 'reckon.db');

/** Declares the same tests for SQLite and for PostgreSQL. `newDatabase` gives the location of an empty one. */
export function onBothDatabases(tests: (newDatabase: () => string) => void) {
  describe('on SQLite', () => tests(newSqlite));
  describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
    let cluster: Cluster;
    beforeAll(async () => {
      cluster = await startPostgres();
      return cluster.stop;
    });
    tests(() => cluster.createDatabase());
  });
}

export type TestContext = Awaited<ReturnType<typeof openContext>>;

/**
 * A publisher and server context for the current test, in this process, with a clock that stands still until it is set.
 * `request` asks the app, which here has no cache and no scheduler, and needs no build.
 */
export async function openContext(
  database = newSqlite(),
  { now = NOW, timeZone = 'UTC', runJob = runJobHere as RunJob, site = {} } = {},
) {
  const db = await openDatabase(database);
  onTestFinished(() => db.destroy());
  let time = new Date(now);
  const errors: unknown[] = [];
  const assetsOf = (entry: string) => ({ script: `assets/${entry}.js`, styles: [], preloads: [] });
  const context = {
    db,
    timeZone,
    runJob,
    now: () => time,
    site: {
      name: 'Reckon',
      origin: 'http://localhost',
      root: site?.base ?? '/',
      base: '/',
      isStatic: false,
      options: DEFAULT_OPTIONS,
      assetsOf,
      ...site,
    },
    reportError: (error: unknown) => void errors.push(error),
  };
  let app: App | undefined;
  return {
    ...context,
    errors,
    setClock(to: string) {
      time = new Date(to);
    },
    async request(path: string, init?: RequestInit) {
      // Only now, since browser tests import this file, and Playwright cannot load the server's styles.
      const { createApp } = await import('../../src/server/app.ts');
      app ??= createApp(context);
      return app.request(path, init);
    },
  };
}
