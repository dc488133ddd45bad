import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { orThrow } from '../../../src/core/refusal.ts';
import { effortOf } from '../../../src/effort/solution.ts';
import { readAnswer } from '../../../src/games/reach/rules/check.ts';
import { stepsOf } from '../../../src/games/reach/rules/steps.ts';
import { waysOf } from '../../../src/games/reach/workshop/ways.ts';
import { RefusalError, reachTargets, solveReach } from '../../../src/index.ts';
import { ideaKey } from '../../../src/math/idea.ts';
import { identityOf } from '../../../src/math/identities.ts';
import { print } from '../../../src/math/print.ts';
import { countdownSelections, hands } from '../../support/selections.ts';

const VECTORS = JSON.parse(readFileSync('tests/fixtures/countdown.json', 'utf8'));

/** The text as the rules read it, which must hit the target with no identity. */
function cleanAnswer(round, text) {
  const answer = orThrow(readAnswer(round, text));
  const identities = stepsOf(answer.expression).filter((step) => identityOf(step.operation.operator, step.operands));
  expect([answer.away, identities], text).toEqual([0, []]);
  return answer;
}

test('the Countdown vectors: the nearest value, its fewest tiles and the targets that can be made', () => {
  for (const { tiles, target, value, fewest, reachableFrom101To999 } of VECTORS) {
    const solved = solveReach({ tiles, target });
    expect(solved.value, `${tiles} ${target}`).toBe(value);
    expect(solved.solutions[0].match(/\d+/g)).toHaveLength(fewest);
    expect(reachTargets({ tiles, from: 101, to: 999 })).toHaveLength(reachableFrom101To999);
  }
});

test('each idea is listed once, fewest tiles and then easiest first, in steps that Countdown allows', () => {
  for (const [index, tiles] of countdownSelections().entries()) {
    if (index % 97 !== 0) continue;
    const { value, total, solutions } = solveReach({ tiles, target: 101 + ((index * 337) % 899) });
    const round = { tiles, target: value, rules: 'countdown' };
    const answers = solutions.map((text) => cleanAnswer(round, text));
    expect(new Set(answers.map(({ expression }) => ideaKey(expression))).size).toBe(total);
    const ranks = answers.map(({ places, expression }) => [places.length, effortOf(expression)]);
    expect(ranks).toEqual(ranks.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));

    const ways = waysOf(round).map((way) => cleanAnswer(round, print(way)));
    expect(effortOf(ways[0].expression)).toBe(Math.min(...ranks.map(([, effort]) => effort)));
    expect(ways.at(-1).places).toHaveLength(ranks[0][0]);
  }
});

test.each([
  [13, 1362],
  [10, 566],
])('with cards up to %i, %i hands make 24, each by moves that the rules accept', (highest, count) => {
  const solvable = hands(4, highest).filter((tiles) => {
    const round = { tiles, target: 24, rules: '24' };
    const { total, solutions } = solveReach(round);
    for (const text of [...solutions, ...waysOf(round).map((way) => print(way))]) {
      expect(readAnswer(round, text).away, text).toBe(0);
    }
    return total > 0;
  });
  expect(solvable).toHaveLength(count);
});

test('hands of the 24 game', () => {
  const solve = (...tiles) => solveReach({ tiles, target: 24, rules: '24' });
  expect(solve(3, 3, 8, 8)).toMatchObject({ value: 24, total: 1, solutions: ['8 ÷ (3 − 8 ÷ 3)'] });
  expect(solve(1, 1, 1, 1)).toEqual({ value: null, total: 0, solutions: [], difficulty: 10 });
  expect(solve(3, 3, 8, 8).difficulty).toBeGreaterThan(solve(1, 2, 3, 4).difficulty + 2);
});

test('a puzzle’s own JSON is solved by the rules of its level', () => {
  const puzzle = { game: 'reach', level: 'four', tiles: [3, 3, 8, 8], target: 24 };
  expect(solveReach(puzzle).solutions).toEqual(['8 ÷ (3 − 8 ÷ 3)']);
  expect(solveReach({ ...puzzle, level: 'six' }).solutions[0]).toBe('8 × 3');
  expect(reachTargets({ ...puzzle, from: 24, to: 24 })).toEqual([{ target: 24, fewest: 4 }]);
});

test.each([{ rules: 'tiles' }, { level: 'hard' }, { tiles: '1 2' }, { tiles: Array(9).fill(1) }, { target: 1.5 }])(
  '%o is refused',
  (change) => expect(() => solveReach({ tiles: [1, 2], target: 3, ...change })).toThrow(RefusalError),
);
