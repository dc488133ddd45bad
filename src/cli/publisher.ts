import { createJobPool } from '../jobs/pool.ts';
import { RefusalError, refuse } from '../math/refusal.ts';
import { isStorageFailure } from '../publishing/database/failures.ts';
import { describeLocation, openDatabase } from '../publishing/database/open.ts';
import type { Publisher } from '../publishing/publisher.ts';
import { readStoreSettings } from '../publishing/settings.ts';

/** Opens the site that the environment names, for the length of one command. */
export async function withPublisher<Result>(work: (publisher: Publisher) => Promise<Result>): Promise<Result> {
  const { database, timeZone } = readStoreSettings(process.env);
  const db = await openDatabase(database);
  const jobs = createJobPool();
  try {
    return await work({ db, timeZone, runJob: jobs.runJob, now: () => new Date() });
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
