import { setImmediate } from 'node:timers/promises';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import { BATCH_SIZE } from '../../store/batches.ts';
import { BACKED_UP, type Database } from '../../store/tables.ts';

export type Row = Readonly<Record<string, unknown>>;

export interface Batch {
  readonly table: string;
  readonly rows: readonly Row[];
}

/** A batch is held in memory several times over. Only a single row may be larger. */
export const MAX_BATCH_BYTES = 2 ** 20;

/** Copying treats all tables alike. */
export function untyped(db: Database): Kysely<Record<string, Row>> {
  return db as never;
}

/** Every row that a backup holds, a batch at a time. */
export async function* readBatches(db: Database): AsyncGenerator<Batch> {
  for (const table of Object.keys(BACKED_UP)) yield* readTable(db, table);
}

/** The database is asked for the sizes of the next rows first, so that no more are fetched than fit in a batch. */
async function* readTable(db: Database, table: string): AsyncGenerator<Batch> {
  const columns = sql.join(keyOf(table).map(sql.ref));
  const inOrder = untyped(db).selectFrom(table).orderBy(columns);
  const first = await inOrder.selectAll().limit(1).executeTakeFirst();
  if (!first) return;

  const lengths = Object.keys(first).map((name) => sql`coalesce(octet_length(cast(${sql.ref(name)} as text)), 0)`);
  const size = sql<number>`${sql.join(lengths, sql` + `)}`.as('size');
  const after = (row: Row): RawBuilder<boolean> =>
    sql`(${columns}) > (${sql.join(keyOf(table).map((column) => row[column]))})`;

  let rest = inOrder;
  for (;;) {
    const sizes = await rest.select(size).limit(BATCH_SIZE).execute();
    if (sizes.length === 0) return;
    for (const count of batchLengths(sizes.map((row) => row.size))) {
      const rows = await rest.selectAll().limit(count).execute();
      if (rows.length === 0) return;
      yield { table, rows };
      // SQLite's statements keep copies of their values, which Node frees only between turns of the event loop.
      await setImmediate();
      rest = inOrder.where(after(rows[rows.length - 1]));
    }
  }
}

function keyOf(table: string): readonly string[] {
  return BACKED_UP[table as keyof typeof BACKED_UP] ?? [];
}

function* batchLengths(sizes: readonly number[]): Generator<number> {
  let [count, bytes] = [0, 0];
  for (const size of sizes) {
    if (count > 0 && bytes + size > MAX_BATCH_BYTES) {
      yield count;
      [count, bytes] = [0, 0];
    }
    count++;
    bytes += size;
  }
  yield count;
}
