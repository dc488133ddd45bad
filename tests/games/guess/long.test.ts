import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { isRefusal, orThrow } from '../../../src/core/refusal.ts';
import { makeAppPath, parseAppPath } from '../../../src/formats/paths.ts';
import { hardModeFault } from '../../../src/games/guess/rules/hard-mode.ts';
import { identityIn, keyOf, parseLine } from '../../../src/games/guess/rules/line.ts';
import { marksOf } from '../../../src/games/guess/rules/marks.ts';
import { guessRules } from '../../../src/games/guess/rules/rules.ts';
import { entryOf, moveOf } from '../../../src/games/guess/view/entry.ts';
import { rowsToWin, undoesItself } from '../../../src/games/guess/workshop/challenge.ts';
import { cluesFor } from '../../../src/games/guess/workshop/clues.ts';
import { equationsFor, guessPool } from '../../../src/games/guess/workshop/pool.ts';
import { reviewGuess } from '../../../src/games/guess/workshop/review.ts';
import { guessWorkshop } from '../../../src/games/guess/workshop/workshop.ts';
import { DEFAULT_LINEUP, slotsOf } from '../../../src/games/slots.ts';
import { slotName } from '../../../src/language/names.ts';
import { worded } from '../../../src/language/say.ts';
import { evaluate, exactArithmetic } from '../../../src/math/evaluate.ts';
import { parseExpression } from '../../../src/math/parse.ts';
import { twoPassMarks } from '../../support/guess-marks.ts';

const PUZZLE = { game: 'guess', level: 'long', target: 17, answer: '((2+5)*3)-4' };
const ANSWER = '2+5×3−4';
const cellsOf = (text) => orThrow(parseLine(text)).cells;
const draw = (level, seed, filters) => guessWorkshop.generate(level, seededRandom(`${seed}`), filters);
const fits = (other, { cells, marks }) => `${twoPassMarks(cells, other)}` === `${marks}`;

function played(moves, settings = {}) {
  let turn = { state: guessRules.start(PUZZLE, settings) };
  for (const move of moves) turn = guessRules.play(turn.state, move);
  return turn;
}

test('Standard keeps the game’s own name and addresses, and alone is daily on a new site', () => {
  const slots = slotsOf('guess');
  expect(slots.map(slotName)).toEqual(['Guess', 'Guess Long']);
  expect(slots.map((slot) => makeAppPath({ page: 'daily', slot }))).toEqual(['guess', 'guess/long']);
  expect(parseAppPath('/guess/practice').slot.level).toBe('standard');
  expect(parseAppPath('/guess/2027-01-02').slot.level).toBe('standard');
  expect(parseAppPath('/guess/long/practice').slot.level).toBe('long');
  expect(DEFAULT_LINEUP.filter(({ game }) => game === 'guess')).toEqual([slots[0]]);
});

describe('playing', () => {
  test('marks, and hard mode, agree with a plain reference', () => {
    const cells = fc.stringMatching(/^[123]([+−×][1239]){3}$/);
    fc.assert(
      fc.property(cells, cells, fc.nat(6), cells, (earlier, answer, kept, other) => {
        const row = { cells: earlier, marks: marksOf(earlier, answer) };
        const guess = answer.slice(0, kept) + other.slice(kept);
        expect(row.marks).toEqual(twoPassMarks(earlier, answer));
        expect(hardModeFault(guess, row) === undefined).toBe(fits(guess, row));
      }),
      { numRuns: 2000 },
    );
  });

  test('hard mode names the later cells', () => {
    const second = (move) => worded(played(['((9/9)/3)-4', move], { hardMode: true }).verdict.message);
    expect(second('((1+1)+1)-4')).toBe('Hard mode: the third digit must be 3');
    expect(second('((1+1)+3)+4')).toBe('Hard mode: the third operator must be −');
    expect(second('((1+1)+3)-1')).toBe('Hard mode: the last digit must be 4');
  });

  test.each(['(2+5)*3', '(2+5)*(3-4)', '2+5*3-4', '((2+5)*3)-4+1'])(
    '%s has another shape, and costs no row',
    (move) => {
      expect(played([move])).toMatchObject({ state: { rows: [] }, verdict: { verdict: 'shape' } });
    },
  );

  test('Standard takes no long guess', () => {
    const start = guessRules.start({ game: 'guess', level: 'standard', target: 21, answer: '(2+5)*3' });
    expect(worded(guessRules.play(start, PUZZLE.answer).verdict.message)).toMatch(/^Use three digits/);
  });

  test('the answer rearranged wins, and is shared as seven squares a row', () => {
    const { state, move } = played(['((1+9)/5)-4', '(5+2)*3-4']);
    expect(move).toBe(PUZZLE.answer);
    expect(worded(guessRules.share(state))).toBe('2/6\n⬛🟩⬛⬛🟨🟩🟩\n🟩🟩🟩🟩🟩🟩🟩');
    expect(played(['(5+2)*3-4'], { exactOrder: true }).state.outcome).toBe('playing');
  });

  test.each(['2+5*3-4', '((2+5)*3)-4=17', '(2+5)*3-4', '[(2 + 5) x 3] − 4', '2+5)*3)-4'])('typing %s wins', (text) => {
    expect(played([moveOf(entryOf(text, 'long'))]).state.outcome).toBe('won');
  });

  test('whatever is typed with brackets is played as it reads, or refused', () => {
    const shapes = ['(a?b)?c?d', '(a?b?c)?d', 'a?(b?c)?d', 'a?b?(c?d)', '(a?b)?(c?d)', '((a?b)?c)?d', '((a?b?c))?d'];
    const signs = [...'+-*/'];
    let playedCount = 0;
    for (const shape of [...shapes, '(a?b?c?d)', '((a?b)?c?d)']) {
      for (const three of signs.flatMap((a) => signs.flatMap((b) => signs.map((c) => [a, b, c])))) {
        const text = shape
          .replace(/\?/g, () => three.shift())
          .replace(/[a-d]/g, (name) => '7532'['abcd'.indexOf(name)]);
        const move = moveOf(entryOf(text, 'long'));
        const [row] = isRefusal(move) ? [] : played([move]).state.rows;
        if (row) expect(row.value, text).toEqual(evaluate(parseExpression(text), exactArithmetic));
        if (row) playedCount++;
      }
    }
    expect(playedCount).toBeGreaterThan(64);
  });
});

describe('the workshop', () => {
  test('counts the equations that floating point finds', () => {
    const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    const step = (a) => digits.flatMap((b) => [a + b, a - b, a * b, a / b]).filter(Number.isFinite);
    const values = digits.flatMap(step).flatMap(step).flatMap(step);
    for (const target of [1, 17, 360]) {
      const { length } = values.filter((value) => Math.abs(value - target) < 1e-9);
      expect(guessPool('long')).toContainEqual({ target, equations: length });
      expect(new Set(equationsFor({ level: 'long', target })).size).toBe(length);
    }
  });

  test('an answer settles its level, and must agree with one that is named', () => {
    expect(guessWorkshop.verify({ game: 'guess', answer: '(2+5)*3-4' }).puzzle).toEqual(PUZZLE);
    const refusal = (level, answer) => worded(guessWorkshop.compose({ game: 'guess', level, answer }).message);
    expect(refusal('Long', '(2+5)*3')).toMatch(/^Use four digits/);
    expect(refusal('standard', PUZZLE.answer)).toMatch(/^Use three digits/);
  });

  test('draws small targets unless others are asked for', () => {
    expect(Math.max(...[1, 2, 3, 4, 5, 6].map((seed) => draw('long', seed).target))).toBeLessThanOrEqual(12);
    const { answer, target } = draw('long', 1, { operators: ['multiply'], targets: { from: 100, to: 200 } });
    expect(answer).toMatch(/^\(\(\d\*\d\)\*\d\)\*\d$/);
    expect(target).toBeGreaterThanOrEqual(100);
  });

  test.each(['((4+3)*7)/7', '((7+5)+2)-7', '((9/9)*4)+3', '((9-6)+4)+6'])(
    '%s undoes itself, and is passed over',
    (answer) => {
      expect(undoesItself(cellsOf(answer))).toBe(true);
    },
  );

  test('no level draws an answer that undoes itself', () => {
    const drawn = Array.from({ length: 60 }, (_, seed) => draw(seed < 4 ? 'long' : 'standard', seed).answer);
    expect(drawn.filter((answer) => undoesItself(cellsOf(answer)))).toEqual([]);
  });

  test('hints undo the steps from the last', () => {
    expect(guessWorkshop.hints(PUZZLE, []).lines.map(worded)).toEqual([
      'The last step is a subtraction.',
      'The outer brackets come to 21.',
      'The inner brackets come to 7.',
    ]);
  });

  test('the clues for paper leave only the answer', () => {
    for (const puzzle of [PUZZLE, draw('long', 1), draw('long', 2)]) {
      const clues = cluesFor(puzzle);
      const fitting = equationsFor(puzzle).filter((other) => clues.every((clue) => fits(other, clue)));
      expect(fitting).toEqual([cellsOf(puzzle.answer)]);
    }
  });

  test('guessing any equation that fits takes clearly more rows than on Standard, and seldom too many', () => {
    const random = seededRandom('rows');
    const [standard, long] = ['standard', 'long'].map((level) =>
      Array.from({ length: 30 }, () => rowsToWin(guessWorkshop.generate(level, random), 10, random)).flat(),
    );
    const mean = (rows) => rows.reduce((sum, count) => sum + count) / rows.length;
    expect(mean(long) - mean(standard)).toBeGreaterThan(0.35);
    expect(long.filter((rows) => rows > 6).length).toBeLessThan(long.length / 50);
  });
});

test.each([{}, { hardMode: true }])('a review with %j has exact figures, and owns up to its sample', (settings) => {
  const moves = ['((1+9)/6)-4', '((7+2)*2)-4', PUZZLE.answer];
  const { rows } = played(moves, settings).state;
  const review = reviewGuess({ puzzle: PUZZLE, moves, settings });
  let possible = equationsFor(PUZZLE).filter((cells) => !identityIn(cells));
  const keys = new Map(possible.map((cells) => [cells, keyOf(cells)]));
  const averageLeft = (guess) => {
    const key = keyOf(guess);
    const sizes = new Map();
    for (const other of possible) {
      const seen = keys.get(other) === key ? other : `${twoPassMarks(guess, other)}`;
      sizes.set(seen, (sizes.get(seen) ?? 0) + 1);
    }
    return [...sizes.values()].reduce((sum, size) => sum + size * size, 0) / possible.length;
  };
  expect(review.map(({ isSampled }) => isSampled)).toEqual([true, expect.any(Boolean), false]);
  for (const [turn, { before, after, average, best }] of review.entries()) {
    const advised = cellsOf(best.guess);
    expect([before, average, best.average]).toEqual([
      possible.length,
      averageLeft(rows[turn].cells),
      averageLeft(advised),
    ]);
    expect(best.average).toBeLessThanOrEqual(average);
    if (settings.hardMode) expect(rows.slice(0, turn).every((row) => fits(advised, row))).toBe(true);
    possible = possible.filter((other) => fits(other, rows[turn]));
    expect(after).toBe(possible.length);
  }
  expect(possible).toEqual([ANSWER]);
  expect(review[0].best.average).toBeLessThan(review[0].average);
});
