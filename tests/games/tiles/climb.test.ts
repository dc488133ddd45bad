import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { tilesRules } from '../../../src/games/tiles/rules/rules.ts';
import { goalIdeas } from '../../../src/games/tiles/workshop/goal.ts';
import { tilesWorkshop } from '../../../src/games/tiles/workshop/workshop.ts';
import { operationsOf } from '../../../src/math/expression.ts';

const SLOW = { timeout: 300_000 };
const samples = new Map();

function sampleOf(level) {
  const make = (_, seed) => {
    const puzzle = tilesWorkshop.generate(level, seededRandom(`climb/${seed}`));
    return { puzzle, ideas: goalIdeas(puzzle, puzzle.goal.maxTiles).sort((a, b) => a.effort - b.effort) };
  };
  if (!samples.has(level)) samples.set(level, Array.from({ length: level === 'impossible' ? 50 : 20 }, make));
  return samples.get(level);
}

test.each([
  ['easy', 3, 5],
  ['medium', 3, 5],
  ['hard', 2, 4],
  ['impossible', 2, 4],
])('%s is completed by its easiest %i to %i ideas, with at least as many left', SLOW, (level, fewest, most) => {
  for (const { puzzle, ideas } of sampleOf(level)) {
    let state = tilesRules.start(puzzle);
    const needed =
      1 +
      ideas.findIndex(({ text }) => {
        state = tilesRules.play(state, text).state;
        return tilesRules.status(state).completed;
      });
    expect(needed).toBeGreaterThanOrEqual(fewest);
    expect(needed).toBeLessThanOrEqual(most);
    expect(ideas.length).toBeGreaterThanOrEqual(2 * needed);
  }
});

test('no puzzle is rated below one of an easier level', SLOW, () => {
  const rated = ['easy', 'medium', 'hard', 'impossible'].flatMap((level) =>
    sampleOf(level)
      .slice(0, 20)
      .map(({ puzzle }) => tilesWorkshop.rater.difficultyOf(puzzle))
      .sort((a, b) => a - b),
  );
  expect(rated).toEqual(rated.toSorted((a, b) => a - b));
});

test('fifty Impossible goals stack no factorial, and share out the new operators', SLOW, () => {
  const steps = sampleOf('impossible').flatMap(({ ideas }) => ideas.map(({ expression }) => operationsOf(expression)));
  const isFactorial = ({ operator }) => operator === 'factorial';
  expect(steps.flat().filter((step) => isFactorial(step) && isFactorial(step.operands[0]))).toEqual([]);
  for (const wanted of ['modulo', 'power', 'root', 'factorial']) {
    const share = steps.filter((own) => own.some(({ operator }) => operator === wanted)).length / steps.length;
    expect(share, wanted).toBeGreaterThan(0.13);
    expect(share, wanted).toBeLessThan(0.52);
  }
});
