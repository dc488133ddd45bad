import { message, type Text } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { printFigures } from '../../../math/numeral.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { workingOf } from '../../../math/parse.ts';
import { type Token, tokenize } from '../../../math/tokenize.ts';
import type { GuessLevel } from '../puzzle.ts';
import { bracketsBefore, CELL_COUNTS, type Cells, printCells, SIGNS } from '../rules/line.ts';

/** The guess being written. Nothing typed is ever dropped from it, or the rest would read as another guess. */
export interface Entry {
  readonly level: GuessLevel;
  readonly text: string;
  /** As much of the text as fits the row. */
  readonly cells: Cells;
  /** Why the rest does not. */
  readonly fault?: Text;
  /** Its brackets are not those of the row, so only the parser can tell what it means. */
  readonly hasOwnBrackets?: boolean;
}

const ONLY_SYMBOLS = message('guess.entry.foreignSymbol', { signs: SIGNS.join(' ') });

/** The row already has its brackets and its target, so they may be typed or left out. */
export function entryOf(text: string, level: GuessLevel): Entry {
  const tokens = tokenize(text);
  if (isRefusal(tokens))
    return { level, text, cells: entryOf(text.slice(0, tokens.span?.start), level).cells, fault: ONLY_SYMBOLS };
  let cells = '';
  let hasOwnBrackets = false;
  const closedAt = new Set<number>();
  for (const token of workingOf(tokens)) {
    if (token.kind === 'open' || token.kind === 'close') {
      hasOwnBrackets ||= !bracketsBefore(cells.length, level).includes(token.kind === 'open' ? '(' : ')');
      if (token.kind === 'close') closedAt.add(cells.length);
      if (token.kind === 'open' && cells !== '' && isOperation(tokens, token)) {
        return { level, text, cells, fault: message('guess.entry.lateBracket', { level }) };
      }
      continue;
    }
    for (const symbol of symbolsOf(token)) {
      const fault = faultOf(cells, symbol, level);
      if (fault) return { level, text, cells, fault };
      cells += symbol;
    }
  }
  // With only some of the row's brackets, as in `(2+5*3)-4`, the usual order of operations decides the rest.
  hasOwnBrackets ||= closedAt.size > 0 && closedAt.size < bracketsBefore(0, level).length;
  return { level, text, cells, hasOwnBrackets };
}

/** Whether a bracket holds more than one number. */
function isOperation(tokens: readonly Token[], open: Token): boolean {
  return (tokens[tokens.indexOf(open) + 2]?.kind ?? '') in OPERATORS;
}

function symbolsOf(token: Token): string[] {
  if (token.kind === 'numeral') return [...printFigures(token), ...(token.mark ?? '')];
  if (token.kind === 'fraction') return [...`${token.top}${OPERATORS.divide.symbol}${token.bottom}`];
  return [OPERATORS[token.kind as keyof typeof OPERATORS]?.symbol ?? token.kind];
}

function faultOf(cells: Cells, symbol: string, level: GuessLevel): Text | undefined {
  if (!SIGNS.includes(symbol) && !/\d/.test(symbol)) return ONLY_SYMBOLS;
  if (cells.length === CELL_COUNTS[level]) return message('guess.entry.full', { level });
  const needsSign = cells.length % 2 === 1;
  return SIGNS.includes(symbol) === needsSign
    ? undefined
    : message(needsSign ? 'guess.entry.operatorNext' : 'guess.entry.digitNext');
}

/** Takes back the last cell, or the last character of text that does not fit. */
export function erased({ level, text, cells, fault }: Entry): Entry {
  return entryOf(fault ? [...text.trimEnd()].slice(0, -1).join('') : cells.slice(0, -1), level);
}

/** The fault together with the text, which the row cannot show. */
export function complaintOf({ text, fault }: Entry): Text | undefined {
  return fault && message('guess.entry.doesNotFit', { typed: text.trim().slice(0, 24), fault });
}

export function moveOf(entry: Entry): string | Refusal {
  const complaint = complaintOf(entry);
  if (complaint) return refuse('shape', complaint);
  const { level } = entry;
  if (entry.cells.length < CELL_COUNTS[level])
    return refuse('unfinished', message('guess.entry.unfinished', { level }));
  return entry.hasOwnBrackets ? entry.text : printCells(entry.cells, 'ascii');
}
