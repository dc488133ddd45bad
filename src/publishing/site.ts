import { createHash } from 'node:crypto';
import { type Refusal, refuse } from '../core/refusal.ts';
import { dateIn, startOfDay } from '../formats/dates.ts';
import type { Database } from '../store/tables.ts';
import { record } from './editor/log.ts';
import { edit, type Publisher, today } from './publisher.ts';

/* What makes a database one site and no other: its identity, and the zone in which its day turns. */

export const DEFAULT_ZONE = 'UTC';
/** About a week's. */
const MAX_TELLING_RELEASES = 50;

/** It comes from the seed, which never changes, so every database and backup that was ever made has one. */
export function identityOf(seed: string): string {
  return createHash('sha256').update(`identity:${seed}`).digest('hex').slice(0, 12);
}

export async function siteIdentity(db: Database): Promise<string> {
  return identityOf((await db.selectFrom('site').select('seed').executeTakeFirstOrThrow()).seed);
}

/** The zone's usual name, so that `europe/rome` is `Europe/Rome`. Nothing, if it is no zone. */
export function zoneNamed(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Nothing until somebody has named one. */
export async function rememberedZone(db: Database): Promise<string | undefined> {
  return (await db.selectFrom('site').select('time_zone').executeTakeFirstOrThrow()).time_zone ?? undefined;
}

/** For each of the latest releases, whether its day began at midnight in this zone. */
async function releasesFitting(db: Database, timeZone: string): Promise<boolean[]> {
  const latest = db.selectFrom('releases').select(['date', 'published_at']).orderBy('date', 'desc');
  const rows = await latest.limit(MAX_TELLING_RELEASES).execute();
  return rows.map(({ date, published_at }) => startOfDay(timeZone, date).toISOString() === published_at);
}

/** The site's zone. It is unknown only where an earlier version, which kept none, released days in another than UTC. */
export async function knownZone(db: Database): Promise<string | undefined> {
  return (
    (await rememberedZone(db)) ?? ((await releasesFitting(db, DEFAULT_ZONE)).every(Boolean) ? DEFAULT_ZONE : undefined)
  );
}

/** Whether `named` can be the site's zone with no change to it. Any can, until a day has been released. */
export async function acceptsZone(db: Database, named: string): Promise<boolean> {
  const remembered = await rememberedZone(db);
  if (remembered && zoneNamed(remembered) === zoneNamed(named)) return true;
  const fits = await releasesFitting(db, named);
  return fits.length === 0 || (!remembered && fits.some(Boolean));
}

/** The zone to work in, given the one that the settings name, if any. The first that is named is remembered. */
export async function settleZone(db: Database, named: string | undefined): Promise<string | Refusal> {
  if (named === undefined) {
    const cause = 'This site’s days do not begin at midnight UTC. Set RECKON_TIMEZONE once, and it will be remembered.';
    return (await knownZone(db)) ?? refuse('zone', cause);
  }
  if (!(await acceptsZone(db, named))) {
    const known = await knownZone(db);
    return refuse(
      'zone',
      `RECKON_TIMEZONE is ${named}, but this site’s day turns in ${known ?? 'another zone'}. ` +
        `Correct the setting, or move the site with \`reckon timezone ${named}\`.`,
    );
  }
  if ((await rememberedZone(db)) !== named) await db.updateTable('site').set({ time_zone: named }).execute();
  return named;
}

/** The site's zone, if it has been moved since this publisher was opened. */
export async function movedZone({ db, timeZone }: Publisher): Promise<string | undefined> {
  const remembered = await rememberedZone(db);
  return remembered && remembered !== timeZone && zoneNamed(remembered) !== zoneNamed(timeZone)
    ? remembered
    : undefined;
}

/** Moves the turn of the day. Unless forced, it does not take players back to a day whose solutions are out. */
export function changeZone(
  publisher: Publisher,
  timeZone: string,
  { force = false }: { readonly force?: boolean } = {},
): Promise<Refusal | undefined> {
  return edit(publisher, async (editing) => {
    const { db, now } = editing;
    const date = dateIn(timeZone, now());
    const releases = db.selectFrom('releases').select('date').distinct();
    const dates = (await releases.where('date', '>=', date).execute()).map((row) => row.date);
    const current = today(editing);
    if (!force && date < current && dates.includes(current) && (await knownZone(db))) {
      return refuse(
        'zone',
        `The site is already on ${current}, but in ${timeZone} it is still ${date}. ` +
          'Try again after midnight there, or add --force to go back a day.',
      );
    }
    for (const day of dates) {
      const published_at = startOfDay(timeZone, day).toISOString();
      await db.updateTable('releases').set({ published_at }).where('date', '=', day).execute();
    }
    if ((await rememberedZone(db)) !== timeZone) await record(editing, 'zone', `Set the time zone to ${timeZone}`);
    await db.updateTable('site').set({ time_zone: timeZone }).execute();
  });
}
