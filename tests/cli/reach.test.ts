import { expect, test } from 'vitest';
import { reachTargets, solveReach } from '../../src/index.ts';
import { reckon } from '../support/reckon.ts';

const TILES = [25, 50, 75, 100, 3, 6];
const reach = (line, ...more) => reckon(['reach', ...line.split(' '), ...more]);

test('solve and targets print what the library gives', () => {
  const solved = reach(`solve ${TILES.join(' ')} --target 340 --json`).json();
  expect(solved.value).toBe(341);
  expect(solved).toEqual(solveReach({ tiles: TILES, target: 340 }));
  const targets = reach(`targets ${TILES} --json`).json();
  expect(targets).toHaveLength(831);
  expect(targets).toEqual(reachTargets({ tiles: TILES }));
  expect(reach('solve 1 1 1 1 --target 24 --rules 24')).toMatchObject({ status: 0, stdout: 'No solution\n' });
});

test('check judges each expression by itself', () => {
  const hand = reach('check --tiles 1,2,3,4 --target 24 --rules 24 --json', '1x2x3x4', '4x3x2x1');
  expect([hand.status, ...hand.json().map(({ verdict }) => verdict)]).toEqual([0, 'accepted', 'accepted']);
  const round = reach(`check --tiles ${TILES} --target 952 --json`, '(3+6)*100+50', '75/50', '-3*6');
  expect(round.status).toBe(1);
  expect(round.json()).toMatchObject([
    { verdict: 'wrong-value', value: '950', points: 7 },
    { verdict: 'not-whole' },
    { verdict: 'syntax' },
  ]);
});

test.each([
  'solve 1 2 --target 3 --rules 25',
  'solve 1 2 3 4 5 6 7 8 9 --target 3',
  'check --tiles 1,2 --target 3 --rule 1+2',
])('%s is a wrong call', (line) => expect(reach(line).status).toBe(2));
