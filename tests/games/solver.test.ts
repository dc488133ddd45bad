import { describe, expect, test } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { loadRuleSets } from '../../src/games/rule-sets.ts';
import { pageOfIdeas, targetsMade } from '../../src/games/solver.ts';
import { checkEntry } from '../../src/games/tiles/rules/check.ts';
import { countTargets } from '../../src/index.ts';
import { worded } from '../../src/language/say.ts';
import { evaluate, exactArithmetic } from '../../src/math/evaluate.ts';
import { leavesOf } from '../../src/math/expression.ts';
import { ideaKey } from '../../src/math/idea.ts';
import { print, printValue } from '../../src/math/print.ts';
import { exampleOf, formIn, fragmentOf, questionIn, targetIn } from '../../src/web/solver/form.ts';

const RULE_SETS = await loadRuleSets();
const firstPage = async (question) => orThrow(await pageOfIdeas({ ...question, page: 0 }));

async function allIdeas(question) {
  const ideas = [];
  for (let page = 0; ; page++) {
    const found = orThrow(await pageOfIdeas({ ...question, page }));
    ideas.push(...found.ideas);
    if (ideas.length >= found.total) return ideas;
  }
}

describe.each(RULE_SETS)('$id', (ruleSet) => {
  const { id: rules, example } = ruleSet;

  test('its example’s pages hold each idea once, easiest first, and each makes the target', async () => {
    const shown = await allIdeas({ rules, ...example });
    const { ideas } = (await ruleSet.solver()).ideas(example, example.target);
    const efforts = new Map(ideas.map(({ expression, effort }) => [ideaKey(expression), effort]));
    expect(shown.length).toBeGreaterThan(1);
    expect(shown.map(ideaKey).sort()).toEqual([...efforts.keys()].sort());
    expect(shown.map((idea) => efforts.get(ideaKey(idea)))).toEqual([...efforts.values()].sort((a, b) => a - b));
    for (const idea of shown) expect(printValue(evaluate(idea, exactArithmetic))).toBe(`${example.target}`);
  });

  test('the picture and the answers agree, and no value is nearer than the nearest', async () => {
    const question = { rules, tiles: [2, 2, 5, 9], center: ruleSet.hasCenter ? 9 : undefined };
    const { fewest } = orThrow(await targetsMade({ ...question, from: -300, to: 300 }));
    for (let target = -20; target <= 260; target += 7) {
      const { value } = await firstPage({ ...question, target });
      const distances = Object.keys(fewest).map((made) => Math.abs(Number(made) - target));
      expect(Math.abs(value - target), `${target}`).toBe(Math.min(...distances));
      const ideas = await allIdeas({ ...question, target });
      expect(Math.min(...ideas.map((idea) => leavesOf(idea).length))).toBe(fewest[value]);
    }
  });

  test('its address reads back', () => {
    expect(formIn(fragmentOf(exampleOf(ruleSet)), RULE_SETS)).toEqual(exampleOf(ruleSet));
  });
});

test('under Tiles’ rules, the game accepts every idea and its count agrees with the picture', async () => {
  const board = { tiles: [2, 3, 3, 7, 12], center: 3 };
  for (const idea of await allIdeas({ rules: 'tiles', ...board, target: 24 })) {
    expect(checkEntry({ ...board, target: 24, operators: 'basic' }, print(idea))).toHaveProperty('key');
  }
  const range = { from: 1, to: 200 };
  const rows = countTargets({ ...board, ...range });
  expect((await targetsMade({ rules: 'tiles', ...board, ...range })).fewest).toEqual(
    Object.fromEntries(rows.map(({ target, byTiles }) => [target, byTiles.findIndex(Boolean) + 1])),
  );
});

test('under Tiles’ rules, a board with too many ways lists the shorter ones and says so', async () => {
  const found = await firstPage({ rules: 'tiles', tiles: [2, 3, 5, 7, 8, 9, 12], target: 24 });
  expect(found.maxTiles).toBeLessThan(7);
  expect(found.total).toBeGreaterThan(10);
});

test.each(['25 50 3', '25,50,3', ' 25, 50; 3, ', '[25, 50, 3]', '２５　５０　３', '٢٥،٥٠،٣'])(
  '%s is three numbers',
  (numbers) => {
    expect(questionIn({ numbers, center: '' }, RULE_SETS[0]).tiles).toEqual([25, 50, 3]);
  },
);

test('bad input is refused before any search', () => {
  const refusal = (numbers) => worded(questionIn({ numbers, center: '' }, RULE_SETS[0]).message);
  expect(refusal('1 2 3 4 5 6 7 8 9')).toContain('at most 8');
  expect(refusal('1 two')).toContain('“two”');
  expect(refusal('1,000 5')).toContain('thousands separator');
  expect(targetIn({ target: '1,024' })).toBe(1024);
  expect(targetIn({ target: '9'.repeat(20) }).code).toBe('limit');
});
