import { isRefusal } from '../../../core/refusal.ts';
import type { Rules } from '../../../game/rules.ts';
import { counted } from '../../../language/english.ts';
import { constant } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';
import type { TilesDraft, TilesPuzzle } from '../puzzle.ts';
import { printOperators } from './board.ts';
import { readEntry } from './check.ts';
import { type Find, judge, type TilesVerdict } from './finds.ts';
import { COMPLETING_TIER, isGoalFind, standingOf, TIERS, TOP_TIER } from './standing.ts';

export interface TilesState {
  readonly puzzle: TilesPuzzle;
  /** In the order found. */
  readonly finds: readonly Find[];
}

export const tilesRules: Rules<TilesPuzzle, TilesState, TilesVerdict> = {
  poolsMoves: true,

  start: (puzzle) => ({ puzzle, finds: [] }),

  play(state, move) {
    const { puzzle, finds } = state;
    const verdict = judge(puzzle, move, (key) => finds.find((find) => find.key === key));
    if (verdict.verdict !== 'accepted' || !verdict.find) return { state, verdict };
    return { state: { puzzle, finds: [...finds, verdict.find] }, verdict, move: verdict.find.text };
  },

  status({ puzzle, finds }) {
    const { tier, points, par, goalFound, goalSize } = standingOf(puzzle, finds);
    return {
      completed: tier >= COMPLETING_TIER,
      finished: tier === TOP_TIER,
      progress: tier === TOP_TIER ? 1 : Math.min(points / par, 0.99),
      summary: `${TIERS[tier].name}, ${goalFound} of ${goalSize} found`,
      tallies: { tier: tier + 1, points, finds: finds.length, pangrams: finds.filter(({ pangram }) => pangram).length },
    };
  },

  isMissing(state, solution) {
    const { verdict, find } = tilesRules.play(state, solution).verdict;
    if (verdict !== 'accepted' || !find) return false;
    return isGoalFind(state.puzzle, find) || !find.pangram || standingOf(state.puzzle, state.finds).pangramLeft;
  },

  share({ puzzle, finds }) {
    const { tier, points, goalFound, goalSize } = standingOf(puzzle, finds);
    const bar = TIERS.map((_, index) => (index <= tier ? '🟨' : '⬜')).join('');
    const pangram = finds.some((find) => find.pangram) ? ', with a pangram' : '';
    return `${bar} ${TIERS[tier].name}\n${counted(points, 'point')}, ${goalFound} of ${goalSize} found${pangram}`;
  },

  describe(puzzle) {
    const { tiles, center, target, choices } = puzzle;
    const task = `Make ${print(constant(target))} from ${tiles.join(', ')} (center ${center})`;
    return choices ? `${task} with ${printOperators(puzzle)}` : task;
  },

  equationOf(puzzle, move) {
    const placed = readEntry(puzzle, move);
    return isRefusal(placed) ? placed : { left: placed.expression, right: constant(puzzle.target) };
  },

  fingerprint: ({ tiles, center, target, operators, choices }) =>
    ['tiles', choices ?? operators, tiles.toSorted((a, b) => a - b), center, target].join(' '),

  draftOf: ({ game, level, tiles, center, target, choices }): TilesDraft => ({
    game,
    level,
    tiles: tiles.join(' '),
    center: `${center}`,
    target: `${target}`,
    ...(choices && { choices: choices.join(' ') }),
  }),
};
