import { sql } from 'kysely';
import type { GroupWorkTable } from '../../store/group-tables.ts';
import type { Database } from '../../store/tables.ts';
import { together } from '../../store/together.ts';
import type { MemberVisit } from './access.ts';
import { Overtaken } from './change.ts';
import { GroupError } from './refusal.ts';
import { claimRoom } from './room.ts';

/* Reading and storing members' work at tasks. Every move does both, so those that come together share the queries. */

type Place = Pick<GroupWorkTable, 'task_id' | 'member_id' | 'position'>;

interface Held {
  readonly puzzle: string | null;
  readonly record: string | null;
  readonly size: number | null;
}

/** Nothing for a place whose member or task is gone. */
async function heldAtEach(db: Database, places: readonly Place[]): Promise<(Held | undefined)[]> {
  const asked = places.map(
    ({ task_id, member_id, position }, index) =>
      sql`(${sql.lit(index)}, ${task_id}, ${member_id}, cast(${position} as integer))`,
  );
  const { rows } = await sql<Held & { place: number }>`
    with asked (place, task_id, member_id, position) as (values ${sql.join(asked)})
    select place, puzzle, record, work.size from asked
    join group_tasks task on task.id = asked.task_id
    join group_members member on member.id = asked.member_id and member.group_id = task.group_id
    left join group_puzzles puzzles on puzzles.task_id = task.id and puzzles.position = asked.position
    left join group_work work on work.task_id = task.id and work.member_id = member.id and work.position = asked.position
  `.execute(db);
  const byPlace = new Map(rows.map((row) => [row.place, row]));
  return places.map((_, place) => byPlace.get(place));
}

export const heldAt = together(heldAtEach);

interface Growth {
  readonly visit: MemberVisit;
  readonly row: GroupWorkTable;
  /** Of the work that it was played on from. */
  readonly sizeBefore: number;
  /** Whether the projector shows it. */
  readonly isNews: boolean;
}

type Counts = { size: number; version: number };

async function writeGrowth(
  db: Database,
  rows: readonly GroupWorkTable[],
  groups: ReadonlyMap<string, Counts>,
): Promise<void> {
  await db
    .insertInto('group_work')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['task_id', 'member_id', 'position']).doUpdateSet(({ ref }) => ({
        completed: ref('excluded.completed'),
        size: ref('excluded.size'),
        summary: ref('excluded.summary'),
        record: ref('excluded.record'),
      })),
    )
    .execute();
  const counts = [...groups].map(
    ([id, { size, version }]) => sql`(${id}, cast(${size} as integer), cast(${version} as integer))`,
  );
  await sql`
    with counts (id, size, version) as (values ${sql.join(counts)})
    update groups set size = counts.size, version = counts.version from counts where groups.id = counts.id
  `.execute(db);
}

/** As `changeGroup` does for one change. Groups and then shares are locked in one order, so no servers block each other. */
async function storeEach(db: Database, growths: readonly Growth[]): Promise<(Error | undefined)[]> {
  const ids = [...new Set(growths.map(({ visit }) => visit.group.id))];
  const locking = db.selectFrom('groups').select(['id', 'size', 'version']).where('id', 'in', ids).orderBy('id');
  const groups = new Map((await locking.forUpdate().execute()).map(({ id, ...counts }) => [id, counts]));
  const places = growths.map(({ row }) => row);
  const held = await heldAtEach(db, places);

  const rows = new Map<string, GroupWorkTable>();
  const failures: (Error | undefined)[] = growths.map(() => undefined);
  const byAddress = [...growths.entries()].sort(([, a], [, b]) => (a.visit.address < b.visit.address ? -1 : 1));
  for (const [index, { visit, row, sizeBefore, isNews }] of byAddress) {
    const place = `${row.task_id} ${row.member_id} ${row.position}`;
    const group = groups.get(visit.group.id);
    try {
      if (!group) throw new GroupError('unknown-token');
      if (!held[index] || (held[index].size ?? 0) !== sizeBefore || rows.has(place)) throw new Overtaken();
      await claimRoom({ ...visit, db }, group.size, group.size + row.size - sizeBefore);
      group.size += row.size - sizeBefore;
      group.version += Number(isNews);
      rows.set(place, row);
    } catch (error) {
      if (!(error instanceof GroupError || error instanceof Overtaken)) throw error;
      failures[index] = error;
    }
  }
  if (rows.size > 0) await writeGrowth(db, [...rows.values()], groups);
  return failures;
}

const storeTogether = together((db, growths: readonly Growth[]) =>
  db.transaction().execute((transaction) => storeEach(transaction, growths)),
);

/** Resolves once it is committed. One that is refused or `Overtaken` takes no other with it. */
export async function storeWork(growth: Growth): Promise<void> {
  const failure = await storeTogether(growth.visit.db, growth);
  if (failure) throw failure;
}
