import { onTestFinished } from 'vitest';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { newSqlite, openContext } from './databases.ts';
import { quickJobs } from './quick-jobs.ts';
import { type SiteOptions, startSite } from './site.ts';

/** A real server for the length of the current test. */
export async function serve(database: string, { env, ...options }: SiteOptions = {}) {
  const site = await startSite({ ...options, env: { RECKON_DATABASE: database, ...env } });
  onTestFinished(site.stop);
  return site;
}

/** The same, with today already released by the quick jobs, and a context on the same database. */
export async function serveReleased(database = newSqlite(), options: SiteOptions = {}) {
  const context = await openContext(database, { runJob: quickJobs, now: options.now });
  await releaseToday(context);
  return { context, site: await serve(database, options) };
}

export function postReport(
  site: { fetch: (path: string, init: RequestInit) => Promise<Response> },
  step: string,
  headers = {},
) {
  const body = new URLSearchParams({ date: '2031-03-10', slot: 'guess/standard', attempt: '(2+5)*3', step });
  return site.fetch('/corrections', { method: 'POST', body, headers });
}
