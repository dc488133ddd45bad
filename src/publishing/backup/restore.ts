import { open } from 'node:fs/promises';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';
import { isStorageFailure } from '../database/failures.ts';
import { MIGRATIONS, type Migration, migrate, newerVersion } from '../database/migrate.ts';
import { SCRATCH, sqliteEngine } from '../database/sqlite.ts';
import { BACKED_UP, type Database } from '../database/tables.ts';
import { record } from '../log.ts';
import { countEdits, edit, type Publisher } from '../publisher.ts';
import { type Batch, FORMAT, type Header, readBatches, type Trailer, untyped } from './rows.ts';

/** What a site fills by itself, and can lose. */
const SELF_FILLING = new Set(['site', 'slots', 'catalog', 'log']);

export interface RestoreOptions {
  /** Replaces a site that has data. */
  readonly force?: boolean;
  readonly migrations?: readonly Migration[];
}

/**
 * Replaces the site with a backup, whole or not at all. The backup is first loaded into a scratch database of its own
 * version and migrated there, so an old one needs no code of its own, and a damaged one never touches the site.
 */
export async function restoreBackup(
  publisher: Publisher,
  path: string,
  { force = false, migrations = MIGRATIONS }: RestoreOptions = {},
): Promise<{ rows: number } | Refusal> {
  const file = await open(path);
  const scratch = sqliteEngine(SCRATCH);
  try {
    const lines = file.readLines()[Symbol.asyncIterator]();
    const header = parseHeader((await lines.next()).value);
    if (!header) return refuse('backup', `${path} is not a Reckon backup`);
    if (header.version > migrations.length) return newerVersion('backup', header.version);

    await migrate(scratch, migrations.slice(0, header.version));
    const rows = await load(scratch.db, lines);
    if (rows === undefined) return refuse('backup', `The backup ${path} is damaged or cut short. Nothing was changed.`);
    await migrate(scratch, migrations);

    const refusal = await edit(publisher, (editing) => replaceSite(editing, scratch.db, header, force));
    return isRefusal(refusal) ? refusal : { rows };
  } finally {
    await scratch.db.destroy();
    await file.close();
  }
}

function parseHeader(line = ''): Header | undefined {
  try {
    const header: Header = JSON.parse(line);
    return header.format === FORMAT && Number.isInteger(header.version) && header.version > 0 ? header : undefined;
  } catch {
    return undefined;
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

async function replaceSite(
  editing: Publisher,
  source: Database,
  header: Header,
  force: boolean,
): Promise<Refusal | undefined> {
  const db = untyped(editing.db);
  const tables = Object.keys(BACKED_UP);
  for (const table of force ? [] : tables.filter((name) => !SELF_FILLING.has(name))) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
      return refuse('not-empty', `The database already has data (in ${table}). To replace all of it, add --force.`);
    }
  }

  // The site's row holds the lock on edits, and its count must go on rising for caches to notice. So it stays.
  const edits = await countEdits(editing);
  for (const table of tables.toReversed()) if (table !== 'site') await db.deleteFrom(table).execute();
  for await (const { table, rows } of readBatches(source)) {
    if (table === 'site')
      await db
        .updateTable(table)
        .set({ ...rows[0], edits })
        .execute();
    else await db.insertInto(table).values(rows).execute();
  }
  await record(editing, 'restore', `Restored the backup made at ${header.createdAt}`);
}
