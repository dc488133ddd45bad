import { enumerated, joined, message } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import type { Rules } from '../../../game/rules.ts';
import { constant, mapLeaves } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';
import type { TilesDraft, TilesPuzzle } from '../puzzle.ts';
import { printOperators } from './board.ts';
import { parseEntry, placeOnBoard } from './check.ts';
import { type Find, judgeAfter, type TilesVerdict } from './finds.ts';
import { COMPLETING_TIER, isGoalFind, rankOf, TIERS, TOP_TIER } from './rank.ts';

export interface TilesState {
  readonly puzzle: TilesPuzzle;
  /** In the order found. */
  readonly finds: readonly Find[];
}

/** The find that a solution would make, unless the player has it in some form. */
function newIdea({ puzzle, finds }: TilesState, solution: string): Find | undefined {
  const { verdict, find } = judgeAfter(puzzle, solution, finds);
  return verdict === 'accepted' && !find?.formOf ? find : undefined;
}

export const tilesRules: Rules<TilesPuzzle, TilesState, TilesVerdict> = {
  poolsMoves: true,

  start: (puzzle) => ({ puzzle, finds: [] }),

  play(state, move) {
    const { puzzle, finds } = state;
    const verdict = judgeAfter(puzzle, move, finds);
    if (verdict.verdict !== 'accepted' || !verdict.find) return { state, verdict };
    return { state: { puzzle, finds: [...finds, verdict.find] }, verdict, move: verdict.find.text };
  },

  status({ puzzle, finds }) {
    const { tier, points, par, goalFound, goalSize } = rankOf(puzzle, finds);
    return {
      completed: tier >= COMPLETING_TIER,
      finished: tier === TOP_TIER,
      progress: tier === TOP_TIER ? 1 : Math.min(points / par, 0.99),
      summary: message('tiles.summary', { tier: TIERS[tier].name, found: goalFound, goal: goalSize }),
      tallies: { tier: tier + 1, points, finds: finds.length, pangrams: finds.filter(({ pangram }) => pangram).length },
    };
  },

  isFound: (state, solution) => !newIdea(state, solution),

  isMissing(state, solution) {
    const find = newIdea(state, solution);
    if (!find) return false;
    return isGoalFind(state.puzzle, find) || !find.pangram || rankOf(state.puzzle, state.finds).pangramLeft;
  },

  isOutdated: ({ goal }) => !goal.counts,

  share({ puzzle, finds }) {
    const { tier, points, goalFound, goalSize } = rankOf(puzzle, finds);
    const bar = TIERS.map((_, index) => (index <= tier ? '🟨' : '⬜')).join('');
    const pangram = finds.some((find) => find.pangram);
    const score = message('tiles.share', { points, found: goalFound, goal: goalSize, pangram });
    return joined([joined([bar, TIERS[tier].name]), score], '\n');
  },

  describe(puzzle) {
    const { tiles, center, target, choices } = puzzle;
    const task = { target: print(constant(target)), tiles: enumerated(tiles.map(String)), center };
    return choices
      ? message('tiles.taskWithOperators', { ...task, operators: printOperators(puzzle) })
      : message('tiles.task', task);
  },

  equationOf(puzzle, move) {
    const typed = parseEntry(puzzle, move);
    if (isRefusal(typed)) return typed;
    const placed = placeOnBoard(puzzle, typed);
    // Twins get no letters that the move lacks: an idea is written without them.
    return isRefusal(placed)
      ? placed
      : { left: mapLeaves(typed, (leaf) => leaf, 'drop'), right: constant(puzzle.target) };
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
