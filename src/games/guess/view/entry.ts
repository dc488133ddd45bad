import { message, type Text } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { workingOf } from '../../../math/parse.ts';
import { type Token, tokenize } from '../../../math/tokenize.ts';
import { CELL_COUNT, type Cells, printCells, SIGNS } from '../rules/line.ts';

/** The guess being written. Nothing typed is ever dropped from it, or the rest would read as another guess. */
export interface Entry {
  readonly text: string;
  /** As much of the text as fits the row. */
  readonly cells: Cells;
  /** Why the rest does not. */
  readonly fault?: Text;
  /** It has a bracket that the row does not, so only the parser can tell what it means. */
  readonly hasOwnBrackets?: boolean;
}

/** How many cells stand before the row's closing bracket. */
const BRACKETED_CELLS = 3;
const ONLY_SYMBOLS = message('guess.entry.foreignSymbol', { signs: SIGNS.join(' ') });

/** The row already has its brackets and its target, so they may be typed or left out. */
export function entryOf(text: string): Entry {
  const tokens = tokenize(text);
  if (isRefusal(tokens)) return { text, cells: entryOf(text.slice(0, tokens.span?.start)).cells, fault: ONLY_SYMBOLS };
  let cells = '';
  let hasOwnBrackets = false;
  for (const token of workingOf(tokens)) {
    if (token.kind === 'open' || token.kind === 'close') {
      hasOwnBrackets ||= cells.length !== (token.kind === 'open' ? 0 : BRACKETED_CELLS);
      if (token.kind === 'open' && cells !== '' && isOperation(tokens, token)) {
        return { text, cells, fault: message('guess.entry.lateBracket') };
      }
      continue;
    }
    for (const symbol of symbolsOf(token)) {
      const fault = faultOf(cells, symbol);
      if (fault) return { text, cells, fault };
      cells += symbol;
    }
  }
  return { text, cells, hasOwnBrackets };
}

/** Whether a bracket holds more than one number. */
function isOperation(tokens: readonly Token[], open: Token): boolean {
  return (tokens[tokens.indexOf(open) + 2]?.kind ?? '') in OPERATORS;
}

function symbolsOf(token: Token): string[] {
  if (token.kind === 'numeral') return [...`${token.value}`.padStart(token.digits, '0'), ...(token.mark ?? '')];
  if (token.kind === 'fraction') return [...`${token.top}${OPERATORS.divide.symbol}${token.bottom}`];
  return [OPERATORS[token.kind as keyof typeof OPERATORS]?.symbol ?? token.kind];
}

function faultOf(cells: Cells, symbol: string): Text | undefined {
  if (!SIGNS.includes(symbol) && !/\d/.test(symbol)) return ONLY_SYMBOLS;
  if (cells.length === CELL_COUNT) return message('guess.entry.full');
  const needsSign = cells.length % 2 === 1;
  return SIGNS.includes(symbol) === needsSign
    ? undefined
    : message(needsSign ? 'guess.entry.operatorNext' : 'guess.entry.digitNext');
}

/** Takes back the last cell, or the last character of text that does not fit. */
export function erased({ text, cells, fault }: Entry): Entry {
  return entryOf(fault ? [...text.trimEnd()].slice(0, -1).join('') : cells.slice(0, -1));
}

/** The fault together with the text, which the row cannot show. */
export function complaintOf({ text, fault }: Entry): Text | undefined {
  return fault && message('guess.entry.doesNotFit', { typed: text.trim().slice(0, 24), fault });
}

export function moveOf(entry: Entry): string | Refusal {
  const complaint = complaintOf(entry);
  if (complaint) return refuse('shape', complaint);
  if (entry.cells.length < CELL_COUNT) return refuse('unfinished', message('guess.entry.unfinished'));
  return entry.hasOwnBrackets ? entry.text : printCells(entry.cells, 'ascii');
}
