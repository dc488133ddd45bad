import { type Kysely, sql } from 'kysely';
import { BATCH_SIZE } from '../database/batches.ts';
import { BACKED_UP, type Database } from '../database/tables.ts';

export type Row = Readonly<Record<string, unknown>>;

export interface Batch {
  readonly table: string;
  readonly rows: readonly Row[];
}

/** A backup file is JSON lines: this, then one line for each batch, then a `Trailer`. */
export interface Header {
  readonly format: typeof FORMAT;
  /** The version of the database that it came from. */
  readonly version: number;
  readonly createdAt: string;
}

/** Shows that the file is whole. */
export interface Trailer {
  readonly end: true;
  readonly rows: number;
}

export const FORMAT = 'reckon-backup';

/** Copying treats all tables alike. */
export function untyped(db: Database): Kysely<Record<string, Row>> {
  return db as never;
}

/** Every row that a backup holds, a batch at a time. */
export async function* readBatches(db: Database): AsyncGenerator<Batch> {
  for (const [table, key] of Object.entries(BACKED_UP)) {
    const columns = sql.join(key.map(sql.ref));
    const inOrder = untyped(db).selectFrom(table).selectAll().orderBy(columns).limit(BATCH_SIZE);
    let rows = await inOrder.execute();
    while (rows.length > 0) {
      yield { table, rows };
      const last = rows[rows.length - 1];
      rows = await inOrder
        .where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`)
        .execute();
    }
  }
}
