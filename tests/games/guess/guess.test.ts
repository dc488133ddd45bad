import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { orThrow } from '../../../src/core/refusal.ts';
import { hardModeFault } from '../../../src/games/guess/rules/hard-mode.ts';
import { DIGITS, identityIn, keyOf, parseLine, printCells, SIGNS } from '../../../src/games/guess/rules/line.ts';
import { bestMarks, marksOf } from '../../../src/games/guess/rules/marks.ts';
import { guessRules } from '../../../src/games/guess/rules/rules.ts';
import { cluesFor } from '../../../src/games/guess/workshop/clues.ts';
import {
  allGuesses,
  answersFor,
  equationsFor,
  guessPool,
  targetFault,
} from '../../../src/games/guess/workshop/pool.ts';
import { reviewGuess } from '../../../src/games/guess/workshop/review.ts';
import { guessWorkshop } from '../../../src/games/guess/workshop/workshop.ts';
import { worded } from '../../../src/language/say.ts';
import markVectors from '../../fixtures/guess-marks.json';
import poolVectors from '../../fixtures/guess-pool.json';
import { twoPassMarks } from '../../support/guess-marks.ts';

const cellsOf = (text) => orThrow(parseLine(text)).cells;
const puzzleOf = (answer) => orThrow(guessWorkshop.compose({ game: 'guess', answer })).puzzle;

function played(answer, moves, settings = {}) {
  let turn = { state: guessRules.start(puzzleOf(answer), settings) };
  for (const move of moves) turn = guessRules.play(turn.state, move);
  return turn;
}

// Mostly three digits, so that repeats are common.
const digit = fc.oneof({ arbitrary: fc.constantFrom('1', '2', '3'), weight: 4 }, fc.constantFrom(...DIGITS));
const sign = fc.constantFrom(...SIGNS);
const anyCells = fc.tuple(digit, sign, digit, sign, digit).map((symbols) => symbols.join(''));

describe('marks', () => {
  test.each(markVectors)('$guess against $answer', ({ guess, answer, marks }) => {
    expect(marksOf(cellsOf(guess), cellsOf(answer))).toEqual(marks);
  });

  test('agree with a plain two-pass reference', () => {
    fc.assert(
      fc.property(anyCells, anyCells, (guess, answer) => {
        expect(marksOf(guess, answer)).toEqual(twoPassMarks(guess, answer));
      }),
      { numRuns: 5000 },
    );
  });

  test('settle right places before repeats', () => {
    expect(marksOf('7+7+7', '1+2×7')).toEqual(['absent', 'correct', 'absent', 'absent', 'correct']);
  });

  test('leave each key its best', () => {
    const { state } = played('(2+5)*3', ['(2*2)-5', '(9+2)+9']);
    expect(Object.fromEntries(bestMarks(state.rows))).toEqual({
      2: 'correct',
      5: 'present',
      9: 'absent',
      '+': 'correct',
      '×': 'present',
      '−': 'absent',
    });
  });

  test('fit a guess exactly when it would have earned them as the answer', () => {
    fc.assert(
      fc.property(anyCells, anyCells, fc.nat(4), anyCells, (cells, answer, kept, other) => {
        const guess = answer.slice(0, kept) + other.slice(kept);
        const marks = twoPassMarks(cells, answer);
        expect(hardModeFault(guess, { cells, marks }) === undefined).toBe(
          `${twoPassMarks(cells, guess)}` === `${marks}`,
        );
      }),
      { numRuns: 5000 },
    );
  });
});

describe('playing', () => {
  test.each(['(2+5)*3', '[2 + 5] x 3', '（２＋５）×３', '(2+5)3 = 21', '((2)+5)·3'])('%s wins', (move) => {
    expect(played('(2+5)*3', [move])).toMatchObject({ state: { outcome: 'won' }, move: '(2+5)*3' });
  });

  test.each([
    ['(2+5)/0', 'domain'],
    ['(2/0)+5', 'domain'],
    ['(2+5', 'syntax'],
    ['(12+5)*3', 'digit'],
    ['(2^5)*3', 'operator'],
    ['2+5', 'shape'],
    ['2+5*3', 'shape'],
    ['3*(2+5)', 'shape'],
    ['('.repeat(10_000), 'limit'],
  ])('refused guess %# costs no row', (move, verdict) => {
    const turn = played('(2+5)*3', [move]);
    expect(turn).toMatchObject({ state: { rows: [] }, verdict: { verdict } });
    expect(turn.move).toBeUndefined();
  });

  test('a guess that misses the target shows its own value', () => {
    const { state, verdict } = played('(2+5)*3', ['(2-9)/4']);
    expect(state.rows[0].equalsTarget).toBe(false);
    expect(worded(verdict.message)).toBe('That makes −7/4. 2 right, − absent, 9 absent, ÷ absent, 4 absent');
  });

  test('the answer rearranged wins and turns into the answer, unless the setting is off', () => {
    expect(played('(3+4)*3', ['(4+3)*3']).state).toMatchObject({ outcome: 'won', rows: [{ cells: '3+4×3' }] });
    expect(played('(9-3)+2', ['(2+9)-3']).state.outcome).toBe('won');
    expect(played('(3+4)*3', ['(5+2)*3']).state.outcome).toBe('playing');
    expect(played('(3+4)*3', ['(4+3)*3'], { exactOrder: true }).state.outcome).toBe('playing');
  });

  test('hard mode names the mark that a guess ignores', () => {
    const second = (move) => worded(played('(2+5)*3', ['(5+9)-3', move], { hardMode: true }).verdict.message);
    expect(second('(1+5)*4')).toBe('Hard mode: the last digit must be 3');
    expect(second('(1+4)*3')).toBe('Hard mode: 5 must be used');
    expect(second('(5+1)*3')).toBe('Hard mode: the first digit cannot be 5');
    expect(second('(9+5)*3')).toBe('Hard mode: the answer has no 9');
    expect(second('(1+5)*3')).toMatch(/^That makes 18/);
  });

  test('six misses lose, and nothing more is taken', () => {
    const misses = [1, 2, 3, 4, 5, 6].map((last) => `(9+9)+${last}`);
    const { state, verdict } = played('(2+5)*3', misses);
    expect(worded(verdict.message)).toBe('Out of guesses. The answer was (2 + 5) × 3');
    expect(guessRules.status(state)).toMatchObject({ completed: false, finished: true });
    expect(worded(guessRules.share(state))).toMatch(/^X\/6\n/);
    expect(guessRules.play(state, '(2+5)*3')).toMatchObject({ state, verdict: { verdict: 'finished' } });
  });

  test('a quicker win is the better attempt, and is shared without a symbol of it', () => {
    const { state } = played('(2+5)*3', ['(5+9)-3', '(2+5)*3']);
    const status = guessRules.status(state);
    expect(status).toMatchObject({ completed: true, finished: true, tallies: { guesses: 2 } });
    expect(status.progress).toBeLessThan(guessRules.status(played('(2+5)*3', ['(2+5)*3']).state).progress);
    expect(worded(guessRules.share(state))).toBe('2/6\n🟨🟩⬛⬛🟩\n🟩🟩🟩🟩🟩');
  });
});

describe('the workshop', () => {
  test('computes the known pool', () => {
    expect(guessPool('standard')).toEqual(poolVectors);
  });

  test('reads an answer however it is spelled, with or without its target', () => {
    const puzzle = { game: 'guess', level: 'standard', target: 21, answer: '(2+5)*3' };
    for (const draft of [{ answer: '(2 + 5) × 3 = 21' }, { answer: '(2+5)x3', target: ' 21.0', level: 'Standard' }]) {
      expect(guessWorkshop.verify({ game: 'guess', ...draft })).toEqual({ puzzle, warnings: [] });
    }
  });

  test.each([
    [{}, /needs an answer/],
    [{ answer: '(2+5)*3', target: '22' }, /makes 21, not 22/],
    [{ answer: '(2+5)*3=-21' }, /makes 21, not −21/],
    [{ answer: '(2+5)*3', target: 'many' }, /must be a whole number, not “many”/],
    [{ answer: '(2+5)/3' }, /7\/3, and a target must be a whole number/],
    [{ answer: '(2+5)*3', level: 'hard' }, /no level/],
  ])('refuses %j', (draft, message) => {
    expect(worded(guessWorkshop.compose({ game: 'guess', ...draft }).message)).toMatch(message);
  });

  test.each([
    ['(2+5)*1', /Multiplying by 1/],
    ['(2-5)*3', /above 0/],
    ['(9*9)*9', /729 by only 1/],
  ])('shares %s with a warning but does not publish it', (answer, fault) => {
    expect(worded(guessWorkshop.compose({ game: 'guess', answer }).warnings[0])).toMatch(fault);
    expect(worded(guessWorkshop.verify({ game: 'guess', answer }).message)).toMatch(fault);
  });

  test('generates varied puzzles that verify, the same for the same seed', () => {
    const generate = (seed) => guessWorkshop.generate('standard', seededRandom(`${seed}`));
    const puzzles = Array.from({ length: 300 }, (_, seed) => generate(seed));
    for (const puzzle of puzzles) expect(guessWorkshop.verify(guessRules.draftOf(puzzle)).puzzle).toEqual(puzzle);
    expect(new Set(puzzles.map(guessRules.fingerprint)).size).toBeGreaterThan(250);
    expect(generate(7)).toEqual(puzzles[7]);
    const goals = guessPool('standard').map(({ target }) => ({ level: 'standard', target }));
    expect(goals.filter((goal) => !targetFault(goal)).flatMap(answersFor).length).toBeGreaterThan(1000);
  });

  test('keeps to a topic, or says that nothing fits', () => {
    const filters = {
      operators: ['add', 'subtract', 'divide'],
      numbers: { from: 2, to: 6 },
      targets: { from: 1, to: 5 },
      noNegatives: true,
      noFractions: true,
    };
    for (let seed = 0; seed < 50; seed++) {
      const { answer, target } = guessWorkshop.generate('standard', seededRandom(`${seed}`), filters);
      const [, a, operator, b] = /^\(([2-6])([-+/])([2-6])\)[-+/][2-6]$/.exec(answer);
      expect(target).toBeLessThanOrEqual(5);
      if (operator === '-') expect(a - b).toBeGreaterThan(0);
      if (operator === '/') expect(a % b).toBe(0);
    }
    expect(guessWorkshop.generate('standard', seededRandom('1'), { operators: ['power'] }).code).toBe('nothing-fits');
  });

  test('hints rise until the game is won', () => {
    const puzzle = puzzleOf('(2+5)*3');
    expect(guessWorkshop.hints(puzzle, ['(1+1)+1']).lines.map(worded)).toEqual([
      'The last step is a multiplication.',
      'The step in brackets is an addition.',
      'The brackets come to 7.',
    ]);
    expect(guessWorkshop.hints(puzzle, [played('(2+5)*3', ['(5+2)*3']).move])).toBeUndefined();
  });
});

describe('the review', () => {
  const keys = new Map(allGuesses('standard').map((cells) => [cells, keyOf(cells)]));

  test.each([
    ['(4*8)+1', ['(5+6)*3', '(7*4)+5', '(4*8)+1'], {}],
    ['(4*8)+1', ['(5+6)*3', '(8*4)+1', '(4*8)+1'], { exactOrder: true }],
    ['(9*5)-1', ['(5+6)*4', '(7*5)-2'], { hardMode: true }],
    ['(7*7)*1', ['(2+5)*7'], {}],
  ])('of %s after %j with %j equals a plain search', (answer, moves, settings) => {
    const puzzle = puzzleOf(answer);
    const hidden = cellsOf(answer);
    const isWin = (guess, other) => (settings.exactOrder ? guess === other : keys.get(guess) === keys.get(other));
    const shown = (guess, other) => (isWin(guess, other) ? other : `${twoPassMarks(guess, other)}`);
    let possible = allGuesses('standard').filter((cells) => {
      const { numerator, denominator } = parseLine(printCells(cells)).value;
      return numerator === BigInt(puzzle.target) * denominator && (identityIn(hidden) || !identityIn(cells));
    });
    let allowed = allGuesses('standard');
    const averageLeft = (guess) => {
      const seen = possible.map((other) => shown(guess, other));
      return seen.reduce((sum, one) => sum + seen.filter((other) => other === one).length, 0) / seen.length;
    };

    const review = reviewGuess({ puzzle, moves, settings });
    expect(review.map(({ guess }) => guess)).toEqual(moves);
    for (const { guess, before, after, average, best } of review) {
      const cells = cellsOf(guess);
      expect([before, average]).toEqual([possible.length, averageLeft(cells)]);
      expect(allowed).toContain(cellsOf(best.guess));
      expect(averageLeft(cellsOf(best.guess))).toBe(best.average);
      expect(best.average).toBe(Math.min(...allowed.map(averageLeft)));
      possible = possible.filter((other) => shown(cells, other) === shown(cells, hidden));
      expect(after).toBe(possible.length);
      const marks = `${twoPassMarks(cells, hidden)}`;
      if (settings.hardMode) allowed = allowed.filter((other) => `${twoPassMarks(cells, other)}` === marks);
    }
  });
});

test('the clues for paper leave only the answer, and do not give it away', () => {
  const drawn = Array.from({ length: 40 }, (_, seed) => guessWorkshop.generate('standard', seededRandom(`${seed}`)));
  for (const puzzle of [...drawn, puzzleOf('(0*1)*3'), puzzleOf('(9*9)*9')]) {
    const clues = cluesFor(puzzle);
    const fitting = equationsFor(puzzle).filter((other) =>
      clues.every(({ cells, marks }) => `${twoPassMarks(cells, other)}` === `${marks}`),
    );
    expect(fitting).toEqual([cellsOf(puzzle.answer)]);
    for (const { cells } of clues) expect(keyOf(cells)).not.toBe(keyOf(fitting[0]));
  }
});
