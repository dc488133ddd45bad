import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { version } from '../../../package.json';
import { RefusalError, refuse } from '../../core/refusal.ts';
import type { Day } from '../../formats/api.ts';
import { startOfDay } from '../../formats/dates.ts';
import { isEmbeddable, makeEmbedPath } from '../../formats/embed.ts';
import { APP_ROUTES, makeAppPath } from '../../formats/paths.ts';
import { slotId } from '../../games/slots.ts';
import { counted } from '../../language/english.ts';
import { LANGUAGES } from '../../language/languages.ts';
import { slotsOn } from '../../publishing/days/lineup.ts';
import { publishedDays } from '../../publishing/days/published.ts';
import { releaseToday, type Unfilled } from '../../publishing/days/release.ts';
import { solveAhead } from '../../publishing/days/solved.ts';
import { readOptions } from '../../publishing/options.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import { allEditions } from '../../ui/layout/editions.ts';
import type { Site } from '../../ui/layout/site.ts';
import { siteRoutes } from '../app.ts';
import { SERVICE_WORKER } from '../brand/routes.ts';
import { brandPaths } from '../brand/site.ts';
import { oEmbedFile } from '../embed/oembed.ts';
import { loadGames } from '../load-games.ts';
import { generalPaths } from '../pages/paths.ts';
import { siteWith } from '../settings.ts';
import { WEB_FOLDER } from '../web-folder.ts';
import { datedPages, type Visit } from './dated-pages.ts';
import { ExportFolder } from './folder.ts';

/** A worker gets its next job only between one day's pages and the next's, so a job must take far longer than those. */
const DAYS_PER_JOB = 10;
/** Enough to keep the workers solving while pages are drawn. */
const JOBS_AT_ONCE = 4;
const NOT_FOUND = '404.html';
const TODAY = 'api/today.json';

export interface ExportOptions {
  readonly folder: string;
  readonly site: Site;
  /** Removes an earlier export's days that this site lacks, which is otherwise refused. */
  readonly force?: boolean;
  readonly onProgress?: (days: number, total: number) => void;
}

export interface ExportResult {
  readonly days: number;
  /** The day that the exported site opens on. */
  readonly latest: string;
  /** The slots that today's release could not fill. */
  readonly unfilled: readonly string[];
  readonly files: number;
  readonly written: number;
  readonly removed: number;
}

/** A page is a folder with an index, which every static host serves at the page's own address. */
function fileOf(path: string): string {
  return path.includes('.') ? path : `${path}${/(^|\/)$/.test(path) ? '' : '/'}index.html`;
}

function inEveryEdition(site: Site, paths: readonly string[]): string[] {
  return allEditions(site).flatMap(({ prefix }) => paths.map((path) => prefix + path));
}

interface DayPaths {
  readonly records: readonly string[];
  /** The pages on which its puzzles are played. */
  readonly games: readonly string[];
  /** Of both. */
  readonly files: readonly string[];
}

function pathsOfDay(site: Site, { date, puzzles }: Day): DayPaths {
  const routes = puzzles.map((slot) => ({ page: 'daily', slot, date }) as const);
  const records = [`api/days/${date}.json`, ...inEveryEdition(site, [`daily/${date}`])];
  const games = inEveryEdition(site, [...routes.map(makeAppPath), ...routes.map(makeEmbedPath)]);
  return { records, games, files: [...records, ...games].map(fileOf) };
}

/** A published day never goes away, so one that would is a sign of the wrong database. */
function keepDays(folder: string, stale: readonly string[]): void {
  const lost = stale.flatMap((file) => /^api\/days\/(.+)\.json$/.exec(file)?.[1] ?? []);
  if (lost.length === 0) return;
  const cause = `${folder} has ${counted(lost.length, 'day')} that this database lacks, such as ${lost[0]}.`;
  throw new RefusalError(
    refuse('lost-days', `${cause} Check RECKON_DATABASE, or add --force to remove what it lacks.`),
  );
}

function builtFiles(site: Site): string[] {
  const unused = LANGUAGES.filter((language) => allEditions(site).every((edition) => edition.language !== language));
  return readdirSync(WEB_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((file) => file !== 'entries.json' && file !== SERVICE_WORKER && statSync(join(WEB_FOLDER, file)).isFile())
    .filter((file) => !unused.some(({ code }) => file.endsWith(`.${code}.js`)))
    .map((file) => file.replaceAll(sep, '/'));
}

/** Asks the site itself, with its clock stopped, so that an export holds only what a visitor could see at that time. */
function visitor(publisher: Publisher, site: Site, time: Date): Visit {
  const failures: unknown[] = [];
  const app = siteRoutes({ ...publisher, site, now: () => time, reportError: (error) => failures.push(error) });
  return async (path) => {
    const response = await app.request(`/${path}`);
    if (response.status !== (path.endsWith(NOT_FOUND) ? 404 : 200)) {
      throw failures[0] ?? new Error(`/${path} answered with status ${response.status}`);
    }
    return Buffer.from(await response.arrayBuffer());
  };
}

/** Runs `work` on all the days, in several lots at a time. After a failure it starts no more, and waits for those under way. */
async function inTurns(days: readonly Day[], work: (lot: readonly Day[]) => Promise<void>): Promise<void> {
  const waiting = [...days];
  const lanes = Array.from({ length: JOBS_AT_ONCE }, async () => {
    try {
      while (waiting.length > 0) await work(waiting.splice(0, DAYS_PER_JOB));
    } finally {
      waiting.length = 0;
    }
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

async function writeSite(
  publisher: Publisher,
  days: readonly Day[],
  { folder, force, onProgress, ...options }: ExportOptions,
): Promise<Omit<ExportResult, 'unfilled'>> {
  const time = publisher.now();
  const site = siteWith({ ...options.site, isStatic: true }, await readOptions(publisher));
  const currentDate = today(publisher);
  const dates = days.map(({ date }) => date);
  const latest = dates.at(-1);
  if (!latest) throw new RefusalError(refuse('empty', 'Nothing is published yet. Run `reckon release` first.'));

  await loadGames();
  const assets = builtFiles(site);
  const general = [
    ...inEveryEdition(site, [...(await generalPaths(publisher, dates)), 'feed.xml', 'manifest.webmanifest', NOT_FOUND]),
    ...inEveryEdition(site, APP_ROUTES.filter(isEmbeddable).map(makeEmbedPath)),
    ...['api/calendar.json', 'robots.txt', 'embed.js', SERVICE_WORKER],
    // The addresses in these must be absolute.
    ...(site.origin
      ? [
          'sitemap.xml',
          ...inEveryEdition(
            site,
            APP_ROUTES.flatMap((route) => oEmbedFile(route) ?? []),
          ),
        ]
      : []),
  ];
  const dayPaths = days.map((day) => pathsOfDay(site, day));
  const files = [
    ...assets,
    ...brandPaths(site),
    ...dayPaths.flatMap((paths) => paths.files),
    ...[...general, TODAY].map(fileOf),
  ];
  const output = new ExportFolder(folder, files, (stale) => force || keepDays(folder, stale));
  const visit = visitor(publisher, site, time);
  const datedPage = datedPages(site, visit);
  const copy = async (paths: readonly string[]): Promise<void> => {
    for (const path of paths) output.write(fileOf(path), await visit(path));
  };

  // What is linked to is written before what links to it, in case the folder is being served.
  for (const file of assets) output.write(file, readFileSync(join(WEB_FOLDER, file)));
  await copy(brandPaths(site));
  // Every page links to today's slots.
  const lineup = await slotsOn(publisher, currentDate);
  const build = createHash('sha256').update(JSON.stringify({ version, site, assets, lineup }));
  const outdated = days.filter((day, index) => {
    // Everything that a day's files are made from.
    const sources = [day, dates[index - 1], dates[index + 1], day.date < currentDate];
    const stamp = build.copy().update(JSON.stringify(sources)).digest('base64url');
    return !output.isCurrent(day.date, stamp, dayPaths[index].files);
  });
  let done = 0;
  await inTurns(outdated, async (lot) => {
    await solveAhead(publisher, lot);
    for (const day of lot) {
      const { games, records } = pathsOfDay(site, day);
      for (const path of games) output.write(fileOf(path), await datedPage(path, day.date));
      await copy(records);
      onProgress?.(++done, outdated.length);
      // Nothing above waits for the event loop, which is where the workers' answers arrive.
      await setImmediate();
    }
  });
  await copy(general);
  // Where today has had no release, the site opens on the latest day that had one.
  const timeOfLatest = latest === currentDate ? time : startOfDay(publisher.timeZone, latest);
  output.write(TODAY, await visitor(publisher, site, timeOfLatest)(TODAY));

  return { days: days.length, latest, files: files.length, ...output.finish() };
}

/** Writes the published site into a folder, or brings an earlier export there up to date. */
export async function exportSite(live: Publisher, options: ExportOptions): Promise<ExportResult> {
  const time = live.now();
  const publisher = { ...live, now: () => time };
  const date = today(publisher);
  const readDays = (): Promise<Day[]> => publishedDays(publisher, '', date);
  let [written, removed] = [0, 0];
  for (;;) {
    let days = await readDays();
    let unfilled: readonly Unfilled[] = [];
    // A host would show part of a day until the next export, so a release that has begun is finished first.
    if (days.at(-1)?.date === date && days.at(-1)?.puzzles.length !== (await slotsOn(publisher, date)).length) {
      ({ unfilled } = await releaseToday(publisher));
      days = await readDays();
    }
    const result = await writeSite(publisher, days, options);
    written += result.written;
    removed += result.removed;
    // After a release or a revision in the meantime, the files disagree with each other.
    if (isDeepStrictEqual(days, await readDays())) {
      return { ...result, written, removed, unfilled: unfilled.map(({ slot }) => slotId(slot)) };
    }
  }
}
