import { sum } from '../../core/lists.ts';
import { MAX_ROUNDS, MAX_TASKS, type Task, type TaskSettings, type TaskSummary } from '../../formats/groups.ts';
import { readPuzzle } from '../../publishing/stored.ts';
import type { GroupTasksTable } from '../../store/group-tables.ts';
import { lookUpTogether } from '../../store/together.ts';
import type { GroupVisit } from './access.ts';
import { changeGroup, erase, Overtaken, untilSettled } from './change.ts';
import { readTitle } from './names.ts';
import { type ListedIdea, preparePuzzles } from './puzzles.ts';
import { turnAway } from './refusal.ts';
import { ROW_SIZE } from './room.ts';
import { newId } from './secrets.ts';

/** So that a round which nobody ended does not greet the class tomorrow. */
const MAX_ROUND_MS = 3 * 60 * 60_000;

/** A task with what only its owner may see. */
export interface WholeTask {
  readonly row: GroupTasksTable;
  readonly task: Task;
  /** For each puzzle. */
  readonly ideas: readonly (readonly ListedIdea[])[];
}

interface NewTask extends Partial<Omit<TaskSettings, 'isRevealed'>> {
  readonly kind: TaskSummary['kind'];
  readonly puzzles: readonly Record<string, unknown>[];
  /** In place of `due`: a clock that starts once the puzzle is ready. */
  readonly seconds?: number;
  readonly nonce?: string;
}

export function summaryOf({ now }: GroupVisit, row: GroupTasksTable): TaskSummary {
  const { id, kind, title, due } = row;
  const isRevealed = row.revealed_at !== null;
  return {
    id,
    kind,
    title,
    due,
    hasHints: row.has_hints === 1,
    isRevealed,
    setAt: row.set_at,
    puzzleCount: row.puzzle_count,
    areSolutionsOpen: isRevealed || (kind === 'homework' && due !== null && due <= now().toISOString()),
  };
}

export function isRoundOn({ group, now }: GroupVisit, { id, setAt }: TaskSummary): boolean {
  return id === group.round_id && now().getTime() - Date.parse(setAt) < MAX_ROUND_MS;
}

/** Newest first. */
export function taskRows({ db, group }: GroupVisit): Promise<GroupTasksTable[]> {
  return db
    .selectFrom('group_tasks')
    .selectAll()
    .where('group_id', '=', group.id)
    .orderBy('position', 'desc')
    .execute();
}

export async function listTasks(visit: GroupVisit): Promise<TaskSummary[]> {
  return (await taskRows(visit)).map((row) => summaryOf(visit, row));
}

const puzzlesOfTask = lookUpTogether('id', (db, tasks) =>
  db
    .selectFrom('group_tasks')
    .innerJoin('group_puzzles', 'task_id', 'id')
    .selectAll('group_tasks')
    .select(['puzzle', 'ideas'])
    .where('id', 'in', tasks)
    .orderBy('group_puzzles.position'),
);

export async function findTask(visit: GroupVisit, id: string): Promise<WholeTask | undefined> {
  const rows = await puzzlesOfTask(visit.db, id);
  if (rows[0]?.group_id !== visit.group.id) return undefined;
  return {
    row: rows[0],
    task: { ...summaryOf(visit, rows[0]), puzzles: rows.map(({ puzzle }) => readPuzzle(puzzle)) },
    ideas: rows.map(({ ideas }) => JSON.parse(ideas)),
  };
}

export async function taskOf(visit: GroupVisit, id: string): Promise<WholeTask> {
  return (await findTask(visit, id)) ?? turnAway('unknown-task');
}

function requirePlace(tasks: readonly GroupTasksTable[], kind: NewTask['kind']): void {
  if (kind === 'homework' && tasks.filter((task) => task.kind === kind).length >= MAX_TASKS) turnAway('too-many-tasks');
}

export function setTask(owner: GroupVisit, given: NewTask): Promise<TaskSummary> {
  const { kind, title = '', due = null, seconds, hasHints = kind === 'homework' } = given;
  const id = newId(`task ${owner.group.id} ${kind} ${JSON.stringify(given.puzzles)}`, given.nonce);
  return untilSettled(async () => {
    const before = await taskRows(owner);
    const repeated = before.find((task) => task.id === id);
    if (repeated) return summaryOf(owner, repeated);
    requirePlace(before, kind);
    const puzzles = (await preparePuzzles(owner.runJob, given.puzzles)).map(({ puzzle, ideas }, position) => ({
      task_id: id,
      position,
      puzzle: JSON.stringify(puzzle),
      ideas: JSON.stringify(ideas),
    }));
    const size = ROW_SIZE + sum(puzzles.map(({ puzzle, ideas }) => ROW_SIZE + Buffer.byteLength(puzzle + ideas)));

    return changeGroup(owner, { tells: 'members', adds: size }, async (changing) => {
      const { db, group } = changing;
      const tasks = await taskRows(changing);
      if (tasks.some((task) => task.id === id)) throw new Overtaken();
      requirePlace(tasks, kind);
      const now = owner.now();
      const row: GroupTasksTable = {
        id,
        group_id: group.id,
        position: (tasks[0]?.position ?? 0) + 1,
        kind,
        title: readTitle(title),
        due: seconds ? new Date(now.getTime() + seconds * 1000).toISOString() : due,
        has_hints: Number(hasHints),
        revealed_at: null,
        set_at: now.toISOString(),
        puzzle_count: puzzles.length,
        size,
      };
      await db.insertInto('group_tasks').values(row).execute();
      await db.insertInto('group_puzzles').values(puzzles).execute();
      if (kind === 'round') await putRoundOn(changing, id, tasks);
      return summaryOf(owner, row);
    });
  });
}

async function putRoundOn(changing: GroupVisit, id: string, earlier: readonly GroupTasksTable[]): Promise<void> {
  await changing.db.updateTable('groups').set({ round_id: id }).where('id', '=', changing.group.id).execute();
  const rounds = earlier.filter(({ kind }) => kind === 'round');
  for (const old of rounds.slice(MAX_ROUNDS - 1)) await erase(changing, 'group_tasks', old.id);
}

export function changeTask(owner: GroupVisit, id: string, chosen: Partial<TaskSettings>): Promise<TaskSummary> {
  return changeGroup(owner, { tells: 'members' }, async (changing) => {
    const { row, task } = await taskOf(changing, id);
    const { title, due, hasHints, isRevealed } = { ...task, ...chosen };
    const changed = {
      title: readTitle(title),
      due,
      has_hints: Number(hasHints),
      revealed_at: isRevealed ? (row.revealed_at ?? owner.now().toISOString()) : null,
    };
    await changing.db.updateTable('group_tasks').set(changed).where('id', '=', id).execute();
    return summaryOf(owner, { ...row, ...changed });
  });
}

export function deleteTask(owner: GroupVisit, id: string): Promise<void> {
  return changeGroup(owner, { tells: 'members' }, async (changing) => {
    if (!(await erase(changing, 'group_tasks', id))) turnAway('unknown-task');
  });
}
