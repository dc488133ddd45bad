import { useEffect, useState } from 'preact/hooks';
import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import type { Operator } from '../../../math/expression.ts';
import { MAX_CHARACTERS } from '../../../math/parse.ts';
import { infix, print, printValue } from '../../../math/print.ts';
import { equals, integer, isInteger } from '../../../math/rational.ts';
import type { Remark } from '../../../web/board/board.tsx';
import { roundOf } from '../puzzle.ts';
import { reachRules } from '../rules/rules.ts';
import { printOperand } from '../rules/steps.ts';
import { combine, deal, enter, type Piece, type Table } from './table.ts';
import type { ReachProps } from './view.tsx';

interface Progress {
  /** Every table so far, for undoing. */
  readonly tables: readonly Table[];
  /** A step that is being tapped: the place of its first number, and then its operator. */
  readonly chosen?: number;
  readonly operator?: Operator;
  /** Or else what is being typed. */
  readonly typed?: string;
  readonly remark?: Remark;
}

/** The player's working, and all that can be done to it. */
export interface Working extends Omit<Progress, 'tables'> {
  readonly table: Table;
  /** The step or expression that is under way. */
  readonly entry: string;
  readonly hasBegun: boolean;
  tapNumber(place: number): void;
  tapOperator(operator: Operator): void;
  type(text: string, replaces: boolean): void;
  submit(): void;
  undo(): void;
  /** Drops the entry, or with none puts all the tiles back. */
  cancel(): void;
  restart(): void;
}

/** Typing that goes on from the chosen number. */
const STARTS_WITH_OPERATOR = /^\s*[^\p{N}\s([{]/u;

/** A piece as it can be typed: a fraction or a negative number only by how it was made. */
function spell({ value, expression }: Piece): string {
  return isInteger(value) && value.numerator >= 0n ? printValue(value) : `(${print(expression)})`;
}

function newestOn({ pieces, newest }: Table): Piece {
  return pieces[newest as number] as Piece;
}

/** Every number that is made is offered as a move, so a near miss is kept with no further press. */
export function useWorking({ puzzle, state, play }: ReachProps): Working {
  const round = roundOf(puzzle);
  const [progress, set] = useState<Progress>(() => ({ tables: [deal(round)] }));
  const { tables, chosen, operator, typed } = progress;
  const table = tables[tables.length - 1];
  const first = chosen === undefined ? undefined : table.pieces[chosen];
  const sign = operator ? infix(operator) : '';

  // Judging is several times slower the first time, as its patterns are compiled. A trial between keys spares Enter that.
  useEffect(() => {
    const next = typed && tables.length === 1 && enter(round, table, typed);
    if (next && !isRefusal(next)) reachRules.play(state, print(newestOn(next).expression));
  }, [typed]);

  function remarkOn({ pieces, lines }: Table, made: Piece): Remark {
    const { verdict, message: said } = play(print(made.expression));
    if (verdict === 'accepted') return { message: said, tone: 'good' };
    const isNotable = verdict === 'no-nearer' || equals(made.value, integer(puzzle.target));
    const isLast = pieces.filter(Boolean).length === 1;
    return isNotable || isLast ? { message: said, tone: 'warn' } : { message: lines.at(-1) ?? '' };
  }

  function advance(next: Table | Refusal): void {
    if (isRefusal(next)) set({ ...progress, remark: { message: next.message, tone: 'bad' } });
    else {
      const remark = remarkOn(next, newestOn(next));
      set({ tables: [...tables, next], chosen: next.newest, remark });
    }
  }

  function write(text: string): void {
    set({ tables, typed: text.trimStart().slice(0, MAX_CHARACTERS + 1) || undefined });
  }

  function restart(): void {
    set({ tables: table.lines.length > 0 ? [...tables, tables[0]] : tables });
  }

  return {
    ...progress,
    table,
    entry: typed ?? (first ? (operator ? printOperand : printValue)(first.value) + sign : ''),
    hasBegun: tables.length > 1 || chosen !== undefined || typed !== undefined,
    tapNumber(place) {
      const piece = table.pieces[place] as Piece;
      if (typed) write(typed + spell(piece));
      else if (place === chosen) set({ tables });
      else if (chosen !== undefined && operator) advance(combine(round, table, chosen, operator, place));
      // In a puzzle made by hand, a tile may itself be the target.
      else if (equals(piece.value, integer(puzzle.target)))
        set({ tables, chosen: place, remark: remarkOn(table, piece) });
      else set({ tables, chosen: place });
    },
    tapOperator(tapped) {
      if (typed) write(typed + infix(tapped));
      else if (first) set({ tables, chosen, operator: tapped === operator ? undefined : tapped });
      else set({ tables, remark: { message: message('reach.board.numberFirst'), tone: 'warn' } });
    },
    type(text, replaces) {
      if (replaces) write(text);
      else if (typed || !first) write((typed ?? '') + text);
      else if (STARTS_WITH_OPERATOR.test(text)) write(spell(first) + text);
      else write(operator ? spell(first) + sign + text : text);
    },
    submit() {
      if (typed) advance(enter(round, table, typed));
    },
    undo() {
      if (typed) write(typed.trimEnd().slice(0, -1));
      else if (operator) set({ tables, chosen });
      else if (tables.length === 1 || (first && chosen !== table.newest)) set({ tables });
      else set({ tables: tables.slice(0, -1), remark: { message: message('reach.board.undone') } });
    },
    cancel: () => (typed || first ? set({ tables }) : restart()),
    restart,
  };
}
