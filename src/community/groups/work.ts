import { sql } from 'kysely';
import type { Sending, Work } from '../../formats/groups.ts';
import { readPuzzle } from '../../publishing/stored.ts';
import type { MemberVisit } from './access.ts';
import { changeGroup, Overtaken, untilSettled } from './change.ts';
import { turnAway } from './refusal.ts';
import {
  columnsOf,
  hasGrown,
  keptMoves,
  type Meter,
  NO_PLAY,
  type PlayRecord,
  playOn,
  type Summary,
} from './replay.ts';
import type { WholeTask } from './tasks.ts';

function workOf(record: PlayRecord, { standing }: Summary): Work {
  return { ...standing, moves: keptMoves(record), hints: record.hints };
}

/** At each of the task's puzzles. */
export async function ownWork({ db, member }: MemberVisit, { task }: WholeTask): Promise<(Work | null)[]> {
  const rows = await db
    .selectFrom('group_work')
    .select(['position', 'record', 'summary'])
    .where('task_id', '=', task.id)
    .where('member_id', '=', member.id)
    .execute();
  const work: (Work | null)[] = task.puzzles.map(() => null);
  for (const { position, record, summary } of rows) work[position] = workOf(JSON.parse(record), JSON.parse(summary));
  return work;
}

interface Place {
  readonly task_id: string;
  readonly member_id: string;
  readonly position: number;
}

interface Held {
  readonly puzzle: string;
  readonly record: string | null;
  readonly size: number | null;
}

/** One query, because every move asks it. It finds nothing once the member or the task is gone. */
async function heldAt({ db }: MemberVisit, { task_id, member_id, position }: Place): Promise<Held> {
  const { rows } = await sql<Held>`
    select puzzle, record, work.size from group_tasks task
    join group_members member on member.id = ${member_id} and member.group_id = task.group_id
    left join group_puzzles puzzles on puzzles.task_id = task.id and puzzles.position = ${position}
    left join group_work work on work.task_id = task.id and work.member_id = member.id and work.position = ${position}
    where task.id = ${task_id}`.execute(db);
  if (rows.length === 0) turnAway('unknown-task');
  return rows[0].puzzle ? rows[0] : turnAway('unknown-puzzle');
}

/** The replay is done before the group is locked, and again if another of the member's devices came between. */
export function sendMoves(
  visit: MemberVisit,
  task: string,
  sending: Sending & { readonly puzzle: number },
  meter: Meter,
): Promise<Work> {
  const place = { task_id: task, member_id: visit.member.id, position: sending.puzzle };
  const at = visit.now().getTime();
  return untilSettled(async () => {
    const held = await heldAt(visit, place);
    const before: PlayRecord = held.record ? JSON.parse(held.record) : NO_PLAY;
    const { record, summary } = await playOn(readPuzzle(held.puzzle), before, sending, { at, meter });
    const work = workOf(record, summary);
    if (!hasGrown(before, record)) return work;

    const columns = { ...columnsOf(record, summary), completed: Number(work.completed) };
    const isNews = task === visit.group.round_id && work.moves.length > keptMoves(before).length;
    const change = { tells: isNews ? 'owner' : 'nobody', adds: columns.size - (held.size ?? 0) } as const;
    await changeGroup(visit, change, async (changing) => {
      if ((await heldAt(changing, place)).size !== held.size) throw new Overtaken();
      await changing.db
        .insertInto('group_work')
        .values({ ...place, ...columns })
        .onConflict((conflict) => conflict.columns(['task_id', 'member_id', 'position']).doUpdateSet(columns))
        .execute();
    });
    return work;
  });
}
