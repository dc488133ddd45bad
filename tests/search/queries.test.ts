import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../src/core/refusal.ts';
import { evaluate, exactArithmetic } from '../../src/math/evaluate.ts';
import { constant, leavesOf, operation } from '../../src/math/expression.ts';
import { ideaKey, plainestForm } from '../../src/math/idea.ts';
import { identityOf } from '../../src/math/identities.ts';
import { parseExpression } from '../../src/math/parse.ts';
import { print } from '../../src/math/print.ts';
import { integer } from '../../src/math/rational.ts';
import { findIdeas, nearestValue, reachableTargets } from '../../src/search/queries.ts';
import { Residues } from '../../src/search/residues.ts';
import known from '../fixtures/countdown.json';
import { COUNTDOWN, hands, TWENTY_FOUR } from '../support/selections.ts';

const LARGE_FACES = [999_983, 1_000_000, 999_999, 524_287, 31_337, 7777, 123_456, 654_321];

const isPositiveWhole = ({ numerator, denominator }) => numerator > 0n && denominator === 1n;

function isAllowed(rules, operator, operands, result) {
  if (isRefusal(result) || (!rules.identities && identityOf(operator, operands))) return false;
  return rules.steps === 'any' || isPositiveWhole(result);
}

/** Builds every tree that the rules allow. Returns the whole values, each with its ideas and their numbers of tiles. */
function bruteForce(tiles, rules) {
  const made = [];
  const ideasByValue = new Map();
  for (let subset = 1; subset < 2 ** tiles.length; subset++) {
    const faces = tiles.filter((_, place) => (subset >> place) & 1);
    const isTile = faces.length === 1 && (rules.steps === 'any' || faces[0] > 0);
    made[subset] = isTile ? [{ tree: constant(faces[0]), value: integer(faces[0]) }] : [];
    for (let left = (subset - 1) & subset; left > 0; left = (left - 1) & subset) {
      for (const operator of left < (subset ^ left)
        ? ['subtract', 'divide']
        : ['add', 'subtract', 'multiply', 'divide']) {
        for (const a of made[left]) {
          for (const b of made[subset ^ left]) {
            const value = exactArithmetic.apply(operator, a.value, b.value);
            if (!isAllowed(rules, operator, [a.value, b.value], value)) continue;
            made[subset].push({ tree: operation(operator, a.tree, b.tree), value });
          }
        }
      }
    }
    if (rules.allTiles && faces.length < tiles.length) continue;
    for (const { tree, value } of made[subset].filter(({ value }) => value.denominator === 1n)) {
      const whole = Number(value.numerator);
      if (!ideasByValue.has(whole)) ideasByValue.set(whole, { trees: [], fewest: faces.length });
      const found = ideasByValue.get(whole);
      found.trees.push(tree);
      found.fewest = Math.min(found.fewest, faces.length);
    }
  }
  return ideasByValue;
}

/** The ideas found, each checked as a player would read it. */
function checkedIdeas(tiles, target, rules) {
  const ideas = findIdeas(tiles, target, rules).map((expression) => parseExpression(print(expression)));
  for (const idea of ideas) {
    const steps = [];
    expect(evaluate(idea, exactArithmetic, steps)).toEqual(integer(target));
    expect(steps.every((step) => isAllowed(rules, step.operation.operator, step.operands, step.result))).toBe(true);
    expect(print(idea)).toBe(print(plainestForm(idea, rules)));
  }
  const sizes = ideas.map((idea) => leavesOf(idea).length);
  expect(sizes).toEqual(sizes.toSorted());
  return ideas;
}

function expectSameAsBruteForce(tiles, rules, picks) {
  const expected = bruteForce(tiles, rules);
  const rows = [...expected].map(([target, { fewest }]) => ({ target, fewest })).sort((a, b) => a.target - b.target);
  for (const from of [-40, 0]) {
    const inRange = rows.filter(({ target }) => target >= from && target <= 400);
    expect(reachableTargets(tiles, from, 400, rules)).toEqual(inRange);
  }
  const makeable = rows.map(({ target }) => target).filter((target) => Math.abs(target) < 1e12);
  for (const target of [
    0,
    1,
    -2,
    24,
    1e12,
    ...picks.map((pick) => (makeable[pick % makeable.length] ?? 0) + (pick % 2)),
  ]) {
    const keys = new Set(expected.get(target)?.trees.map(ideaKey));
    expect(checkedIdeas(tiles, target, rules).map(ideaKey).sort()).toEqual([...keys].sort());
    const away = (row) => Math.abs(row.target - target);
    const [nearest] = rows.toSorted((a, b) => away(a) - away(b) || a.fewest - b.fewest);
    expect(nearestValue(tiles, target, rules)).toEqual(nearest);
  }
}

describe('ideas, nearest values and ranges agree with a brute force', () => {
  const face = fc.oneof(fc.nat(3), fc.nat(12), fc.nat(12), fc.constantFrom(25, 100, 999_999, 1_000_000));
  const picks = fc.array(fc.nat(), { minLength: 4, maxLength: 4 });

  test.each([
    [COUNTDOWN, 1, 5, 60],
    [COUNTDOWN, 6, 6, 2],
    [{ ...COUNTDOWN, allTiles: true }, 2, 5, 20],
    [{ ...COUNTDOWN, identities: true }, 2, 5, 20],
    [TWENTY_FOUR, 1, 4, 60],
    [TWENTY_FOUR, 5, 5, 2],
    [{ ...TWENTY_FOUR, allTiles: false }, 2, 4, 20],
  ])(
    '%j, %i to %i tiles',
    (rules, minLength, maxLength, numRuns) => {
      fc.assert(
        fc.property(fc.array(face, { minLength, maxLength }), picks, (tiles, picks) => {
          expectSameAsBruteForce(tiles, rules, picks);
        }),
        { numRuns },
      );
    },
    60_000,
  );

  test('where zeros leave a side free that has no table', () => {
    expectSameAsBruteForce([0, 1, 1, 2, 3], TWENTY_FOUR, [4]);
  }, 60_000);

  test('where a value is a multiple of the index’s prime', () => {
    const { prime } = new Residues();
    expectSameAsBruteForce([Math.floor(prime / 1000), 1000, prime % 1000, 2, 1], COUNTDOWN, [2, 4]);
  });
});

test.each(known)('Countdown: $tiles → $target', ({ tiles, target, value, fewest, reachableFrom101To999 }) => {
  expect(nearestValue(tiles, target, COUNTDOWN)).toEqual({ target: value, fewest });
  expect(leavesOf(checkedIdeas(tiles, value, COUNTDOWN)[0])).toHaveLength(fewest);
  expect(findIdeas(tiles, target, COUNTDOWN).length > 0).toBe(value === target);
  expect(reachableTargets(tiles, 101, 999, COUNTDOWN)).toHaveLength(reachableFrom101To999);
});

test.each([
  [13, 1820, 1362],
  [10, 715, 566],
])('cards up to %i make %i hands, and %i of them make 24', (highest, total, solvable) => {
  const all = hands(4, highest);
  expect(all).toHaveLength(total);
  expect(all.filter((hand) => findIdeas(hand, 24, TWENTY_FOUR).length > 0)).toHaveLength(solvable);
  expect(all.filter((hand) => reachableTargets(hand, 24, 24, TWENTY_FOUR).length > 0)).toHaveLength(solvable);
});

test.each([
  [[3, 3, 8, 8], 24, TWENTY_FOUR, ['8 ÷ (3 − 8 ÷ 3)']],
  [[25, 50, 75, 100, 3, 6], 952, COUNTDOWN, ['((100 + 6) × 75 × 3 − 50) ÷ 25', '(100 + 3) × 75 × 6 ÷ 50 + 25']],
])('the ideas of %j → %i', (tiles, target, rules, texts) => {
  expect(
    findIdeas(tiles, target, rules)
      .map((idea) => print(idea))
      .sort(),
  ).toEqual(texts);
});

test.each([
  [[1, 2, 3, 5, 7, 8, 9, 11], 20_000, COUNTDOWN],
  [[1, 1, 2, 3, 5, 7, 9, 11], 9000, TWENTY_FOUR],
])(
  'with the eight tiles %j, working forward and backward agree from %i on',
  (tiles, from, rules) => {
    const targets = Array.from({ length: 6 }, (_, step) => from + step);
    const rows = targets.flatMap((target) => {
      const [first] = checkedIdeas(tiles, target, rules);
      return first ? [{ target, fewest: leavesOf(first).length }] : [];
    });
    expect(reachableTargets(tiles, from, from + 5, rules)).toEqual(rows);
  },
  60_000,
);

test.each([
  [/at most 8 tiles/, () => findIdeas([1, 2, 3, 4, 5, 6, 7, 8, 9], 1, COUNTDOWN)],
  [/at least one tile/, () => nearestValue([], 1, COUNTDOWN)],
  [/target must be/, () => reachableTargets([1], 1, 1.5, COUNTDOWN)],
  [/range is empty/, () => reachableTargets([1], 2, 1, COUNTDOWN)],
  [/100,000 targets/, () => reachableTargets([1], 0, 100_000, COUNTDOWN)],
  [/too many values/, () => reachableTargets(LARGE_FACES, 1, 999, COUNTDOWN)],
  [/too many values/, () => nearestValue(LARGE_FACES, 24, COUNTDOWN)],
  [/250,000/, () => findIdeas([1, 2, 3, 4, 5, 6, 7, 8], 1, TWENTY_FOUR)],
])('past a limit comes a refusal: %s', (message, ask) => expect(ask).toThrow(message), 60_000);

test('a target that the sweep leaves open is searched for', () => {
  const target = LARGE_FACES.reduce((total, face) => total + face);
  const [first] = checkedIdeas(LARGE_FACES, target, COUNTDOWN);
  expect(reachableTargets(LARGE_FACES, target, target, COUNTDOWN)).toEqual([
    { target, fewest: leavesOf(first).length },
  ]);
  expect(reachableTargets(LARGE_FACES, 24, 24, COUNTDOWN)).toEqual([]);
}, 60_000);
