import { groupBy } from '../../core/lists.ts';
import type { Sending, Work } from '../../formats/groups.ts';
import { readPuzzle } from '../../publishing/stored.ts';
import { together } from '../../store/together.ts';
import type { MemberVisit } from './access.ts';
import { untilSettled } from './change.ts';
import { heldAt, storeWork } from './held.ts';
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

const rowsAt = together(async (db, asked: readonly { task: string; member: string }[]) => {
  const rows = await db
    .selectFrom('group_work')
    .select(['task_id', 'member_id', 'position', 'record', 'summary'])
    .where('task_id', 'in', [...new Set(asked.map(({ task }) => task))])
    .where('member_id', 'in', [...new Set(asked.map(({ member }) => member))])
    .execute();
  const byPlace = groupBy(rows, (row) => `${row.task_id} ${row.member_id}`);
  return asked.map(({ task, member }) => byPlace.get(`${task} ${member}`) ?? []);
});

/** At each of the task's puzzles. */
export async function ownWork({ db, member }: MemberVisit, { task }: WholeTask): Promise<(Work | null)[]> {
  const rows = await rowsAt(db, { task: task.id, member: member.id });
  const work: (Work | null)[] = task.puzzles.map(() => null);
  for (const { position, record, summary } of rows) work[position] = workOf(JSON.parse(record), JSON.parse(summary));
  return work;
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
    const held = (await heldAt(visit.db, place)) ?? turnAway('unknown-task');
    const puzzle = readPuzzle(held.puzzle ?? turnAway('unknown-puzzle'));
    const before: PlayRecord = held.record ? JSON.parse(held.record) : NO_PLAY;
    const { record, summary } = await playOn(puzzle, before, sending, { at, meter });
    const work = workOf(record, summary);
    if (!hasGrown(before, record)) return work;

    const row = { ...place, ...columnsOf(record, summary), completed: Number(work.completed) };
    const isNews = task === visit.group.round_id && work.moves.length > keptMoves(before).length;
    await storeWork({ visit, row, sizeBefore: held.size ?? 0, isNews });
    return work;
  });
}
