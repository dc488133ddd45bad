import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { catchRefusal, isRefusal } from '../../core/refusal.ts';
import type { Database } from '../tables.ts';

const PUZZLE_COLUMNS = [
  { table: 'catalog', column: 'puzzle', key: ['id'] },
  { table: 'queue', column: 'puzzle', key: ['id'] },
  { table: 'releases', column: 'puzzle', key: ['date', 'slot'] },
  { table: 'revisions', column: 'previous_puzzle', key: ['date', 'slot', 'revision'] },
];

/** A row that cannot be read or solved stays as it is, and does not keep the site from opening. */
async function withIdeasCounted(stored: string): Promise<string> {
  const [{ tilesSchema }, { recounted }] = await Promise.all([
    import('../../games/tiles/schema.ts'),
    import('../../games/tiles/workshop/goal.ts'),
  ]);
  let puzzle: Parameters<typeof recounted>[0];
  try {
    puzzle = JSON.parse(stored);
    tilesSchema.parse(puzzle);
  } catch {
    return stored;
  }
  const counted = catchRefusal(() => recounted(puzzle));
  return isRefusal(counted) ? stored : JSON.stringify(counted);
}

/**
 * Tiles' goals counted every form of a solution, and now count ideas. That takes the game's own search, so a test pins
 * what this writes, byte for byte, for the puzzles of a released database.
 */
export async function countIdeas(db: Database): Promise<void> {
  // Most puzzles stand in the catalog and again among the releases.
  const known = new Map<string, string>();
  for (const { table, column, key } of PUZZLE_COLUMNS) {
    const { rows } = await sql<{ stored: string } & Record<string, unknown>>`
      select ${sql.join(key.map(sql.ref))}, ${sql.ref(column)} as stored from ${sql.table(table)} where slot like 'tiles/%'
    `.execute(db);
    for (const row of rows) {
      const counted = known.get(row.stored) ?? (await withIdeasCounted(row.stored));
      known.set(row.stored, counted);
      // A write after each search also keeps PostgreSQL from ending the transaction as idle.
      await sql`
        update ${sql.table(table)} set ${sql.ref(column)} = ${counted}
        where ${sql.join(
          key.map((name) => sql`${sql.ref(name)} = ${row[name]}`),
          sql` and `,
        )}
      `.execute(db);
      await setImmediate();
    }
  }
  await sql`delete from solved_days`.execute(db);
}
