import { Fragment, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { notated } from '../../../language/notation.ts';
import { say } from '../../../language/say.ts';
import { printValue } from '../../../math/print.ts';
import type { GuessLevel } from '../puzzle.ts';
import { bracketsBefore, CELL_COUNTS, type Cells, printCells } from '../rules/line.ts';
import { marksInWords } from '../rules/mark-words.ts';
import type { Row } from '../rules/rules.ts';

interface RowProps {
  readonly level: GuessLevel;
  readonly target: string;
  /** A guess that was made. */
  readonly row?: Row;
  /** The guess that is being written. */
  readonly entry?: Cells;
  /** Made since the page was opened, so that its marks flip in. */
  readonly isFresh?: boolean;
  readonly isWinning?: boolean;
}

/** One line of the board: `( □ □ □ ) □ □ = target`. A key changes one or two, and Preact passes over the others. */
export function GuessRow(props: RowProps): VNode {
  return useMemo(() => drawRow(props), Object.values(props));
}

function drawRow({ level, target, row, entry, isFresh, isWinning }: RowProps): VNode {
  const cells = row?.cells ?? entry ?? '';
  const ownValue = row && !row.equalsTarget ? printValue(row.value) : undefined;
  const spoken = row
    ? say('guess.row.marked', { equation: `${printCells(cells)} = ${printValue(row.value)}`, marks: marksInWords(row) })
    : say('guess.row.entry', { target, count: cells.length, cells: [...cells].join(' ') });
  const styles = ['guess-row', entry !== undefined && 'play-entry', isFresh && 'fresh', isWinning && 'winning'];

  return (
    <li class={styles.filter(Boolean).join(' ')} aria-hidden={!row && entry === undefined}>
      <span class="visually-hidden">{spoken}</span>
      <span class="guess-line" translate={false} aria-hidden="true">
        {Array.from({ length: CELL_COUNTS[level] }, (_, place) => (
          <Fragment key={place}>
            {bracketsBefore(place, level) && <span class="guess-bracket">{bracketsBefore(place, level)}</span>}
            <span
              class={`guess-cell ${row?.marks[place] ?? (place === entry?.length ? 'next' : '')}`}
              style={{ '--place': place }}
            >
              {notated(cells.charAt(place))}
            </span>
          </Fragment>
        ))}
        <span class="guess-result">
          <math>
            <mo>{ownValue ? '≠' : '='}</mo>
          </math>
          {target}
          {ownValue && <small translate>{say('guess.row.ownValue', { value: ownValue })}</small>}
        </span>
      </span>
    </li>
  );
}
