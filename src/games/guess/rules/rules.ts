import { joined, message, type Text } from '../../../core/message.ts';
import { isRefusal, orThrow, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Rules, Status, Turn, Verdict } from '../../../game/rules.ts';
import { constant } from '../../../math/expression.ts';
import { printValue } from '../../../math/print.ts';
import { equals, integer } from '../../../math/rational.ts';
import type { GuessDraft, GuessPuzzle } from '../puzzle.ts';
import { hardModeFault } from './hard-mode.ts';
import { type Cells, expressionOf, keyOf, type Line, parseLine, printCells } from './line.ts';
import { marksInWords } from './mark-words.ts';
import { type Mark, type Marked, marksOf } from './marks.ts';

export const MAX_GUESSES = 6;

export interface Row extends Line, Marked {
  readonly equalsTarget: boolean;
}

export interface GuessState {
  readonly puzzle: GuessPuzzle;
  readonly answer: Line;
  /** The setting by which every guess must fit the marks so far. */
  readonly hardMode: boolean;
  /** The setting by which the answer rearranged does not win. */
  readonly exactOrder: boolean;
  readonly rows: readonly Row[];
  readonly outcome: 'playing' | 'won' | 'lost';
}

const SQUARES: Record<Mark, string> = { correct: '🟩', present: '🟨', absent: '⬛' };

export function rowOf({ cells, value }: Line, answer: Line): Row {
  return { cells, value, marks: marksOf(cells, answer.cells), equalsTarget: equals(value, answer.value) };
}

export function wins(guess: Cells, answer: Cells, exactOrder: boolean): boolean {
  return exactOrder ? guess === answer : keyOf(guess) === keyOf(answer);
}

export function answerOf(puzzle: GuessPuzzle): Line {
  const { cells, value } = orThrow(parseLine(puzzle.answer));
  return { cells, value };
}

function admit(state: GuessState, move: string): Line | Refusal {
  if (state.outcome !== 'playing') return refuse('finished', message('guess.over'));
  const guess = parseLine(move, state.puzzle.level);
  if (isRefusal(guess) || !state.hardMode) return guess;
  const reason = state.rows.map((row) => hardModeFault(guess.cells, row)).find(Boolean);
  return reason ? refuse('hard-mode', reason) : guess;
}

function play(state: GuessState, move: string): Turn<GuessState> {
  const guess = admit(state, move);
  if (isRefusal(guess)) return { state, verdict: { verdict: guess.code, message: guess.message, span: guess.span } };
  const won = wins(guess.cells, state.answer.cells, state.exactOrder);
  const row = rowOf(won ? state.answer : guess, state.answer);
  const rows = [...state.rows, row];
  const next: GuessState = { ...state, rows, outcome: won ? 'won' : rows.length < MAX_GUESSES ? 'playing' : 'lost' };
  return {
    state: next,
    verdict: { verdict: 'accepted', message: announce(next, guess) },
    move: printCells(row.cells, 'ascii'),
  };
}

function objection({ rows, outcome }: GuessState, move: string): Verdict | undefined {
  const guess = parseLine(move);
  if (outcome !== 'playing' || isRefusal(guess) || !rows.some(({ cells }) => cells === guess.cells)) return undefined;
  return { verdict: 'duplicate', message: message('guess.duplicate', { guess: printCells(guess.cells) }) };
}

function announce({ answer, rows, outcome }: GuessState, guess: Line): Text {
  if (outcome === 'lost') return message('guess.lost', { answer: printCells(answer.cells) });
  if (outcome === 'won') {
    const solved = message('guess.won', { count: rows.length });
    return guess.cells === answer.cells ? solved : joined([solved, message('guess.rearranged')]);
  }
  const row = rows[rows.length - 1];
  const marks = marksInWords(row);
  return row.equalsTarget ? marks : message('guess.otherValue', { value: printValue(row.value), marks });
}

function status({ rows, outcome }: GuessState): Status {
  const used = rows.length;
  const summaries = {
    won: message('guess.summary.won', { used }),
    lost: message('guess.summary.lost'),
    playing: message('guess.summary.playing', { used, most: MAX_GUESSES }),
  };
  return {
    completed: outcome === 'won',
    finished: outcome !== 'playing',
    // Wins fill the upper half, the quicker the higher, so that the best attempt is the one that counts.
    progress: outcome === 'won' ? 1 - (used - 1) / (2 * MAX_GUESSES) : used / (2 * MAX_GUESSES),
    summary: summaries[outcome],
    tallies: { guesses: used },
  };
}

function share({ rows, outcome, hardMode }: GuessState): Text {
  const score = `${outcome === 'won' ? rows.length : 'X'}/${MAX_GUESSES}`;
  const squares = rows.map(({ marks }) => marks.map((mark) => SQUARES[mark]).join(''));
  return joined([hardMode ? message('guess.shareHardMode', { score }) : score, ...squares], '\n');
}

export const guessRules: Rules<GuessPuzzle, GuessState> = {
  poolsMoves: false,
  switches: [
    { name: 'hardMode', label: message('guess.hardMode'), isLeavable: true },
    { name: 'exactOrder', label: message('guess.exactOrder') },
  ],
  start: (puzzle, { hardMode = false, exactOrder = false } = {}) => ({
    puzzle,
    answer: answerOf(puzzle),
    hardMode,
    exactOrder,
    rows: [],
    outcome: 'playing',
  }),
  play,
  objection,
  status,
  share,
  describe: ({ target }) => message('guess.task', { target: printValue(integer(target)) }),
  equationOf(puzzle, move) {
    const line = parseLine(move, puzzle.level);
    return isRefusal(line) ? line : { left: expressionOf(line.cells), right: constant(puzzle.target) };
  },
  fingerprint: (puzzle) => `guess ${keyOf(answerOf(puzzle).cells)}`,
  draftOf: ({ game, level, answer, target }): GuessDraft => ({ game, level, answer, target: `${target}` }),
};
