import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { RULES, SCHEMAS } from '../../games/parts.ts';
import { createJobPool } from '../../jobs/pool.ts';
import { ACTORS } from '../../publishing/editor/log.ts';
import type { Publisher } from '../../publishing/publisher.ts';
import { readStoreSettings } from '../../publishing/settings.ts';
import { DEFAULT_ZONE, knownZone, settleZone } from '../../publishing/site.ts';
import { isStorageFailure } from '../../store/failures.ts';
import { describeLocation, openStore, SCRATCH } from '../../store/open.ts';
import type { Database } from '../../store/tables.ts';
import { remark } from './output.ts';

export interface SiteNeeds {
  /** What to do where there is no site. `imagine` shows what a new one would, and keeps nothing. */
  readonly ifAbsent?: 'refuse' | 'create' | 'imagine';
  /** For a command that must work while the zone is unknown or in dispute. */
  readonly anyZone?: boolean;
  /** How many workers it may have: one for each core, unless given. */
  readonly threads?: number;
}

async function open(location: string, ifAbsent: SiteNeeds['ifAbsent']): Promise<Database> {
  try {
    const { db, isNew } = await openStore(location, { mustExist: ifAbsent !== 'create' });
    if (isNew) remark(`Made a new database at ${describeLocation(location)}`);
    return db;
  } catch (error) {
    if (ifAbsent !== 'imagine' || !(error instanceof RefusalError) || error.refusal.code !== 'no-site') throw error;
    remark(`${error.message} This is what a new site would show.`);
    return (await openStore(SCRATCH)).db;
  }
}

/** Opens the site that the environment names, in the site's own zone, for the length of one command. */
export async function withPublisher<Result>(
  work: (publisher: Publisher) => Promise<Result>,
  { ifAbsent = 'refuse', anyZone = false, threads }: SiteNeeds = {},
): Promise<Result> {
  const { database, timeZone: named } = readStoreSettings(process.env);
  const db = await open(database, ifAbsent);
  await Promise.all([RULES.loadAll(), SCHEMAS.loadAll()]);
  const jobs = createJobPool({ threads });
  try {
    const timeZone = anyZone ? ((await knownZone(db)) ?? named ?? DEFAULT_ZONE) : orThrow(await settleZone(db, named));
    return await work({ db, timeZone, runJob: jobs.runJob, now: () => new Date(), actor: () => ACTORS.command });
  } catch (error) {
    if (!isStorageFailure(error)) throw error;
    throw new RefusalError(
      refuse('database', `The database ${describeLocation(database)} failed: ${(error as Error).message}`),
    );
  } finally {
    await jobs.close();
    await db.destroy();
  }
}
