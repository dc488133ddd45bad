import Papa from 'papaparse';
import { groupBy, sum } from '../../core/lists.ts';
import type { Cell } from '../../formats/groups.ts';
import { say } from '../../language/say.ts';
import type { GroupTasksTable } from '../../store/group-tables.ts';
import type { GroupVisit } from './access.ts';
import { listMembers } from './members.ts';
import { byNickname } from './names.ts';
import { cellOf } from './results.ts';
import { taskOf, taskRows } from './tasks.ts';

/** What a spreadsheet would run, in the wide forms too. Such a text gets an apostrophe before it. */
const FORMULA = /^[=+\-@＝＋－＠]/;
/** Without it, Excel reads UTF-8 in the machine's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** What has a run of columns: a task, or one puzzle of it. */
interface Part {
  readonly name: string;
  readonly task: GroupTasksTable;
  readonly position?: number;
}

async function partsOf(owner: GroupVisit, id?: string): Promise<Part[]> {
  if (id) {
    const { row, task } = await taskOf(owner, id);
    return task.puzzles.map((_, position) => ({
      name: say('results.puzzle', { number: position + 1 }),
      task: row,
      position,
    }));
  }
  const tasks = (await taskRows(owner)).reverse();
  return tasks.map((task) => {
    const number = task.position;
    const numbered = task.kind === 'round' ? say('results.round', { number }) : say('results.task', { number });
    const isUnique = tasks.filter(({ title }) => title === task.title).length === 1;
    return { name: task.title && isUnique ? task.title : `${numbered} ${task.title}`.trim(), task };
  });
}

function headingsOf({ name: part }: Part): string[] {
  return [
    say('results.completed', { part }),
    say('results.finds', { part }),
    say('results.wrong', { part }),
    say('results.hints', { part }),
    say('results.lateness', { part }),
  ];
}

function timingOf(cells: readonly Cell[]): string {
  if (cells.some(({ lateness }) => lateness === 'late')) return say('results.late');
  if (cells.some(({ lateness }) => lateness === 'sent-late')) return say('results.sentLate');
  return cells.length > 0 ? say('results.onTime') : '';
}

function figuresOf(cells: readonly Cell[]): (number | string)[] {
  const counts = (['completed', 'finds', 'wrong', 'hints'] as const).map((name) =>
    sum(cells.map((cell) => Number(cell[name]))),
  );
  return [...counts, timingOf(cells)];
}

/** A row for each member, with columns for each task, or for each puzzle of one. */
export async function resultsCsv(owner: GroupVisit, id?: string): Promise<string> {
  const parts = await partsOf(owner, id);
  const all = owner.db
    .selectFrom('group_work')
    .innerJoin('group_tasks', 'id', 'task_id')
    .select(['task_id', 'member_id', 'group_work.position', 'summary'])
    .where('group_id', '=', owner.group.id);
  const rows = await (id ? all.where('id', '=', id) : all).execute();
  const work = groupBy(rows, (row) => `${row.member_id} ${id ? row.position : row.task_id}`);
  const data = (await listMembers(owner)).sort(byNickname).map((member) => [
    member.nickname,
    ...parts.flatMap(({ task, position }) => {
      const begun = work.get(`${member.id} ${position ?? task.id}`) ?? [];
      return figuresOf(begun.map(({ summary }) => cellOf(task, JSON.parse(summary))));
    }),
  ]);
  const headings = [say('results.nickname'), ...parts.flatMap(headingsOf)];
  // Some spreadsheets split at semicolons, and would find a formula after one.
  const quotes = (value: unknown): boolean => `${value}`.includes(';');
  return `${BYTE_ORDER_MARK}${Papa.unparse([headings, ...data], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
