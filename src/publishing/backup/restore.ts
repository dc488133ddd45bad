import { Kysely } from 'kysely';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { isStorageFailure } from '../../store/failures.ts';
import { MIGRATIONS, type Migration, migrate, newerVersion } from '../../store/migrate.ts';
import { SCRATCH } from '../../store/open.ts';
import { sqliteEngine } from '../../store/sqlite.ts';
import { BACKED_UP, type Database } from '../../store/tables.ts';
import { record } from '../editor/log.ts';
import { countEdits, edit, type Publisher } from '../publisher.ts';
import { acceptsZone, knownZone, rememberedZone, siteIdentity } from '../site.ts';
import { type Header, linesOf, parseHeader, type Trailer } from './file.ts';
import { keepIrrevocable } from './irrevocable.ts';
import { type Batch, readBatches, untyped } from './rows.ts';

/** What a site fills by itself, and can lose. */
const SELF_FILLING = new Set(['site', 'slots', 'lineups', 'catalog', 'log']);

export interface RestoreOptions {
  /** Replaces a site that has data. */
  readonly force?: boolean;
  /** The zone that the settings name, which must be the restored site's. */
  readonly timeZone?: string;
  readonly migrations?: readonly Migration[];
}

export interface Restored {
  readonly rows: number;
  /** How many puzzles were published or revised after the backup, and stay as they are. */
  readonly kept: number;
}

/**
 * Replaces the site with a backup, whole or not at all. The backup is first loaded into a scratch database of its own
 * version and migrated there, so an old one needs no code of its own, and a damaged one never touches the site.
 */
export async function restoreBackup(
  publisher: Publisher,
  path: string,
  { migrations = MIGRATIONS, ...options }: RestoreOptions = {},
): Promise<Restored | Refusal> {
  const lines = linesOf(path);
  const engine = sqliteEngine(SCRATCH);
  const scratch: Database = new Kysely({ dialect: engine.dialect });
  try {
    const header = parseHeader((await lines.next()).value);
    if (!header) return refuse('backup', `${path} is not a Reckon backup`);
    if (header.version > migrations.length) return newerVersion('backup', header.version);

    await migrate(scratch, engine, migrations.slice(0, header.version));
    const rows = await load(scratch, lines);
    if (rows === undefined) return refuse('backup', `The backup ${path} is damaged or cut short. Nothing was changed.`);
    await migrate(scratch, engine, migrations);

    const kept = await edit(publisher, (editing) => replaceSite(editing, scratch, header, options));
    return isRefusal(kept) ? kept : { rows, kept };
  } finally {
    await scratch.destroy();
    await lines.return(undefined);
  }
}

/** Returns how many rows there were, or nothing for a damaged file. */
async function load(scratch: Database, lines: AsyncIterable<string>): Promise<number | undefined> {
  try {
    return await scratch.transaction().execute(async (db) => {
      for (const { name } of await db.introspection.getTables()) {
        if (name !== 'reckon_version') await untyped(db).deleteFrom(name).execute();
      }
      let rows = 0;
      for await (const line of lines) {
        const item: Batch | Trailer = JSON.parse(line);
        if ('end' in item) return item.rows === rows && rows > 0 ? rows : undefined;
        await untyped(db).insertInto(item.table).values(item.rows).execute();
        rows += item.rows.length;
      }
      return undefined;
    });
  } catch (error) {
    if (isStorageFailure(error)) throw error;
    return undefined;
  }
}

async function hasData(db: Database): Promise<boolean> {
  for (const table of Object.keys(BACKED_UP).filter((name) => !SELF_FILLING.has(name))) {
    if (await untyped(db).selectFrom(table).selectAll().limit(1).executeTakeFirst()) return true;
  }
  return false;
}

async function replaceSite(
  editing: Publisher,
  source: Database,
  header: Header,
  { force, timeZone }: RestoreOptions,
): Promise<number | Refusal> {
  const isSameSite = (await siteIdentity(source)) === (await siteIdentity(editing.db));
  if (!force && (await hasData(editing.db))) {
    return refuse(
      'not-empty',
      isSameSite
        ? `The database already has this site’s data. To take it back to ${header.createdAt}, add --force.`
        : 'The database already has data, of another site than the backup. To replace all of it, add --force.',
    );
  }
  // A change of zone is not undone: the days since have turned by it.
  const time_zone = isSameSite && (await rememberedZone(editing.db));
  if (time_zone) await source.updateTable('site').set({ time_zone }).execute();
  if (timeZone) {
    if (!(await acceptsZone(source, timeZone))) {
      const zone = (await knownZone(source)) ?? 'another zone';
      return refuse(
        'zone',
        `RECKON_TIMEZONE is ${timeZone}, but the backup’s site is in ${zone}. Nothing was changed.`,
      );
    }
    await source.updateTable('site').set({ time_zone: timeZone }).execute();
  }
  const kept = await keepIrrevocable(editing, source, isSameSite);

  // The site's row holds the lock on edits, and its count must go on rising for caches to notice. So it stays.
  const db = untyped(editing.db);
  const edits = await countEdits(editing);
  for (const table of Object.keys(BACKED_UP).toReversed()) if (table !== 'site') await db.deleteFrom(table).execute();
  for await (const { table, rows } of readBatches(source)) {
    if (table === 'site')
      await db
        .updateTable(table)
        .set({ ...rows[0], edits })
        .execute();
    else await db.insertInto(table).values(rows).execute();
  }
  await record(editing, 'restore', `Restored the backup made at ${header.createdAt}`);
  return kept;
}
