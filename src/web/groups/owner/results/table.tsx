import type { VNode } from 'preact';
import { enumerated, message, type Text } from '../../../../core/message.ts';
import type { Cell, Lateness, TaskResults } from '../../../../formats/groups.ts';
import { grouped } from '../../../../language/numbers.ts';
import { say, worded } from '../../../../language/say.ts';
import { Scrolling } from '../../../kit/scrolling.tsx';

/** A member's row, or one cell of it. */
export interface Place {
  readonly member: string;
  readonly puzzle?: number;
}

interface TableProps {
  readonly results: TaskResults;
  readonly onOpen: (place: Place) => void;
}

const MARKS = { completed: '✓', wrong: '✗', hints: '?', sentLate: '*' };

function countCompleted(cells: readonly (Cell | null)[]): number {
  return cells.filter((cell) => cell?.completed).length;
}

export function latenessInWords(lateness: Lateness): Text | undefined {
  if (lateness === 'on-time') return undefined;
  return lateness === 'late' ? message('owner.results.late') : message('owner.results.sentLate');
}

export function cellInWords(cell: Cell | null): string {
  if (!cell) return say('owner.results.notBegun');
  const { completed, finds, wrong, hints, lateness } = cell;
  const facts = [
    completed ? message('owner.results.completed') : message('owner.results.begun'),
    message('owner.results.finds', { count: finds }),
    wrong > 0 && message('owner.results.wrong', { count: wrong }),
    hints > 0 && message('owner.results.hints', { count: hints }),
    latenessInWords(lateness),
  ];
  return worded(enumerated(facts.flatMap((fact) => fact || [])));
}

/** Members by puzzles. The names and the puzzles' numbers stay in sight while the rest scrolls. */
export function ResultsTable({ results: { task, rows }, onOpen }: TableProps): VNode {
  return (
    <div class="results-table stack">
      <Scrolling label={say('owner.results.heading')}>
        <table>
          <thead>
            <tr>
              <th scope="col">{say('owner.members.count', { count: rows.length })}</th>
              <th scope="col">{say('owner.results.done')}</th>
              {task.puzzles.map((_, place) => (
                <th key={place} scope="col" aria-label={say('sheet.puzzle', { number: place + 1 })}>
                  {grouped(place + 1)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id: member, nickname, cells }) => (
              <tr key={member}>
                <th scope="row">
                  <button type="button" onClick={() => onOpen({ member })}>
                    <bdi>{nickname}</bdi>
                  </button>
                </th>
                <td>{grouped(countCompleted(cells))}</td>
                {cells.map((cell, puzzle) => (
                  <td key={puzzle} class={cell ? (cell.completed ? 'is-completed' : 'is-begun') : 'muted'}>
                    {cell ? <Marks cell={cell} onClick={() => onOpen({ member, puzzle })} /> : '–'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{say('owner.results.completedBy')}</th>
              <td />
              {task.puzzles.map((_, place) => (
                <td key={place}>{grouped(countCompleted(rows.map(({ cells }) => cells[place])))}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </Scrolling>
      <p class="muted">{say('owner.results.legend', MARKS)}</p>
    </div>
  );
}

/** The keyboard passes over hundreds of these: a member's name opens all that their cells do. */
function Marks({ cell, onClick }: { readonly cell: Cell; readonly onClick: () => void }): VNode {
  const { completed, finds, wrong, hints, lateness } = cell;
  const words = cellInWords(cell);
  return (
    <button type="button" tabIndex={-1} aria-label={words} title={words} onClick={onClick}>
      <b>
        {completed && MARKS.completed}
        {grouped(finds)}
      </b>
      <small>
        {wrong > 0 && <span>{MARKS.wrong + grouped(wrong)}</span>}
        {hints > 0 && <span>{MARKS.hints + grouped(hints)}</span>}
        {lateness !== 'on-time' && (
          <em>
            {say('owner.results.late')}
            {lateness === 'sent-late' && MARKS.sentLate}
          </em>
        )}
      </small>
    </button>
  );
}
