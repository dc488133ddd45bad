import { isRefusal } from '../../../core/refusal.ts';
import { boundedArithmetic } from '../../../math/bounded.ts';
import { evaluate } from '../../../math/evaluate.ts';
import type { Numeral } from '../../../math/expression.ts';
import { workingOf } from '../../../math/parse.ts';
import type { Rational } from '../../../math/rational.ts';
import { type Token, tokenize } from '../../../math/tokenize.ts';
import type { Board } from '../puzzle.ts';
import { tileLeaves } from './board.ts';
import { checkPlaced, numeralsOf, parseEntry, placeAt, placeOnBoard, readEntry } from './check.ts';
import type { TilesState } from './rules.ts';
import { allAssignments, assignTiles } from './twins.ts';

/** What can be shown about an entry that is still being typed. */
export interface Preview {
  /** The places on the board of the tiles in use. */
  readonly used: readonly number[];
  /** Its exact value so far: a trailing operator is left off, and open brackets are closed. */
  readonly value?: Rational;
}

/** Enough for any board with up to six of a kind, and still instant. */
const MAX_ASSIGNMENTS_TRIED = 720;
const ENDS_OPERAND: readonly Token['kind'][] = ['numeral', 'fraction', 'superscript', 'close', 'factorial'];

export function previewEntry(board: Board, text: string): Preview {
  const tokens = tokenize(text);
  if (isRefusal(tokens)) return { used: previewEntry(board, text.slice(0, tokens.span?.start)).used };
  const used = tilesInUse(board, tokens);
  const placed = readEntry(board, completed(text, tokens));
  const value = isRefusal(placed) ? placed : evaluate(placed.expression, boundedArithmetic);
  return isRefusal(value) ? { used } : { used, value };
}

function tilesInUse(board: Board, tokens: readonly Token[]): number[] {
  const tiles = tileLeaves(board.tiles);
  let fitting: Numeral[] = [];
  let used: number[] = [];
  for (const numeral of workingOf(tokens).flatMap(numeralsIn)) {
    const places = assignTiles([...fitting, numeral], tiles);
    if (!isRefusal(places)) [fitting, used] = [[...fitting, numeral], places];
  }
  return used;
}

function numeralsIn(token: Token): Numeral[] {
  if (token.kind === 'fraction') return [token.top, token.bottom].map((value) => ({ kind: 'numeral', value }));
  if (token.kind === 'superscript') return [{ kind: 'numeral', value: token.value }];
  return token.kind === 'numeral' && (!token.places || token.isDoubtful) ? [{ ...token, places: 0 }] : [];
}

function completed(text: string, tokens: readonly Token[]): string {
  const kept = tokens.slice(0, tokens.findLastIndex(({ kind }) => ENDS_OPERAND.includes(kind)) + 1);
  const closers: string[] = [];
  for (const token of kept) {
    if (token.kind === 'open') closers.unshift(')]}'[token.shape]);
    if (token.kind === 'close') closers.shift();
  }
  return text.slice(0, kept.at(-1)?.end ?? 0) + closers.join('');
}

/** The typed text with its bare twins marked so that it is a new find, or unchanged if no marking is. */
export function preferNewTwins({ puzzle, finds }: TilesState, text: string): string {
  const typed = parseEntry(puzzle, text);
  if (isRefusal(typed) || isRefusal(placeOnBoard(puzzle, typed))) return text;
  const found = new Set(finds.map(({ key }) => key));
  let tried = 0;
  for (const places of allAssignments(numeralsOf(typed), tileLeaves(puzzle.tiles))) {
    const solution = checkPlaced(puzzle, placeAt(puzzle, typed, places));
    if (!isRefusal(solution) && !found.has(solution.key)) return solution.text;
    const failsAnyway = isRefusal(solution) && solution.code !== 'center-missing';
    if (failsAnyway || ++tried === MAX_ASSIGNMENTS_TRIED) break;
  }
  return text;
}
