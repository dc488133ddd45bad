import { groupBy } from '../../core/lists.ts';
import type { Cell, Entry, Lateness, PuzzleResults, TaskResults } from '../../formats/groups.ts';
import type { GroupTasksTable } from '../../store/group-tables.ts';
import type { Database } from '../../store/tables.ts';
import { lookUpTogether } from '../../store/together.ts';
import type { GroupVisit } from './access.ts';
import { ideasFound, type Played } from './ideas.ts';
import { listMembers, memberOf } from './members.ts';
import { byNickname } from './names.ts';
import { isWrong, type PlayRecord, type Summary, type Timing } from './replay.ts';
import { taskOf } from './tasks.ts';

const MAX_COMMONEST = 10;
const PLAIN_SIGNS: Readonly<Record<string, string>> = { '×': '*', '÷': '/', '−': '-' };

interface WorkRow extends Played {
  readonly position: number;
  readonly summary: Summary;
}

/** Worked out as it is read, so that a deadline which is put back makes late work timely. */
export function latenessOf({ due, revealed_at, set_at }: GroupTasksTable, timing?: Timing): Lateness {
  const limit = Math.min(...[due, revealed_at].map((instant) => (instant ? Date.parse(instant) : Infinity)));
  if (!timing || timing.at <= limit) return 'on-time';
  return timing.madeAt <= limit && timing.madeAt >= Date.parse(set_at) ? 'sent-late' : 'late';
}

export function cellOf(task: GroupTasksTable, { standing, timing, ...counts }: Summary): Cell {
  return { ...standing, ...counts, lateness: latenessOf(task, timing) };
}

const allWork = (db: Database) =>
  db.selectFrom('group_work').select(['task_id', 'member_id', 'position', 'record', 'summary']);
const workAtTask = lookUpTogether('task_id', (db, tasks) => allWork(db).where('task_id', 'in', tasks));

/** The task must be known to be the group's. */
export async function workAt({ db }: GroupVisit, task: GroupTasksTable, member?: string): Promise<WorkRow[]> {
  const rows = await (member
    ? allWork(db).where('task_id', '=', task.id).where('member_id', '=', member).execute()
    : workAtTask(db, task.id));
  return rows.map(({ member_id, position, record, summary }) => {
    const { entries, hints }: PlayRecord = JSON.parse(record);
    return { member: member_id, position, summary: JSON.parse(summary), entries, hints };
  });
}

/** The same for one mistake, whether it was typed or tapped. */
function plainly(move: string): string {
  return move.replace(/[×÷−]/g, (sign) => PLAIN_SIGNS[sign]).replace(/\s*([^\w\s])\s*/g, '$1');
}

function commonestWrong(played: readonly Played[]): PuzzleResults['commonestWrong'] {
  const wrong = played.flatMap(({ member, entries }) =>
    entries.filter((entry) => entry.isMiss || isWrong(entry)).map((entry) => ({ member, entry })),
  );
  wrong.sort((a, b) => a.entry.at - b.entry.at);
  return [...groupBy(wrong, ({ entry }) => plainly(entry.move)).values()]
    .map((alike) => ({ ...alike[0].entry, members: new Set(alike.map(({ member }) => member)).size }))
    .sort((a, b) => b.members - a.members)
    .slice(0, MAX_COMMONEST)
    .map(({ move, verdict, members }) => ({ move, verdict, members }));
}

export async function taskResults(owner: GroupVisit, id: string): Promise<TaskResults> {
  const { row, task, ideas } = await taskOf(owner, id);
  const work = await workAt(owner, row);
  const byMember = groupBy(work, ({ member }) => member);
  const byPuzzle = groupBy(work, ({ position }) => position);
  return {
    task,
    rows: (await listMembers(owner)).sort(byNickname).map((member) => {
      const cells: (Cell | null)[] = ideas.map(() => null);
      for (const { position, summary } of byMember.get(member.id) ?? []) cells[position] = cellOf(row, summary);
      return { ...member, cells };
    }),
    puzzles: ideas.map((listed, position) => {
      const played = byPuzzle.get(position) ?? [];
      return { total: listed.length, ideas: ideasFound(listed, played), commonestWrong: commonestWrong(played) };
    }),
  };
}

export async function memberEntries(owner: GroupVisit, id: string, member: string): Promise<Entry[][]> {
  const { row, task } = await taskOf(owner, id);
  await memberOf(owner, member);
  const byPuzzle: Entry[][] = task.puzzles.map(() => []);
  for (const { position, entries } of await workAt(owner, row, member)) {
    byPuzzle[position] = entries.map((entry) => ({
      move: entry.move,
      verdict: entry.verdict,
      at: new Date(entry.at).toISOString(),
      lateness: latenessOf(row, entry),
    }));
  }
  return byPuzzle;
}
