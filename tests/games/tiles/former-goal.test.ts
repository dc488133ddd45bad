import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../../src/core/refusal.ts';
import { tilesRules } from '../../../src/games/tiles/rules/rules.ts';
import { findPangram } from '../../../src/games/tiles/workshop/goal.ts';
import { solveTiles } from '../../../src/games/tiles/workshop/solve.ts';
import { tilesWorkshop } from '../../../src/games/tiles/workshop/workshop.ts';
import { outcomeOf } from '../../../src/player/outcome.ts';
import releasedGoals from '../../fixtures/tiles-goals.json';
import { device, merged } from '../../support/device.ts';
import { formerGoal, formerSolutions, formerStanding } from '../../support/former-tiles.ts';

/** The rules in a tab that still runs release 1.0. Verdicts are as they were. */
const formerRules = {
  ...tilesRules,
  status: ({ puzzle, finds }) => ({
    ...formerStanding(
      puzzle,
      finds.map(({ text }) => text),
    ),
    summary: '',
  }),
};
const formerTab = (puzzle, events = [], time = 1000) => device(puzzle, events, {}, time, formerRules);
const playable = (puzzle) => ({ game: 'tiles', ...puzzle, id: 'tiles', revision: 1 });

function expectNoLoss(before, after) {
  for (const name of ['completed', 'finished', 'progress']) {
    expect(Number(after[name]), name).toBeGreaterThanOrEqual(Number(before[name]));
  }
  for (const name in before.tallies) expect(after.tallies[name], name).toBeGreaterThanOrEqual(before.tallies[name]);
}

const boards = fc
  .record({
    level: fc.constantFrom('easy', 'medium', 'hard', 'impossible'),
    tiles: fc
      .oneof(fc.constant(7), fc.integer({ min: 3, max: 6 }))
      .chain((size) => fc.array(fc.integer({ min: 1, max: 13 }), { minLength: size, maxLength: size })),
    target: fc.oneof(fc.integer({ min: -20, max: 60 }), fc.integer({ min: 61, max: 300 })),
  })
  .map((board) => ({ ...board, center: board.tiles[0], operators: board.level === 'impossible' ? 'all' : 'basic' }));

/** A board as its link opened then and opens now, with what a player might have found on it. */
function thenAndNow(board) {
  const composed = tilesWorkshop.compose(tilesRules.draftOf({ game: 'tiles', ...board }));
  fc.pre(!isRefusal(composed));
  const now = playable(composed.puzzle);
  const pangram = now.goal.pangram === false ? [] : [findPangram(now).text];
  const then = { ...now, goal: { ...formerGoal(board), ...(pangram.length === 0 && { pangram: false }) } };
  const wholeGoal = [...formerSolutions(board, then.goal.maxTiles), ...pangram];
  const others = solveTiles({ ...board, maxTiles: board.operators === 'all' ? 3 : 5 }).solutions.slice(0, 40);
  fc.pre(wholeGoal.length <= 80);
  return { then, now, wholeGoal, pool: [...new Set([...wholeGoal, ...others])] };
}

test('a link or a stored puzzle keeps its maxTiles, and no set of finds ranks lower than it did', () => {
  const seen = { lowerPar: 0, otherMaxTiles: new Set() };
  fc.assert(
    fc.property(boards, fc.gen(), (board, pick) => {
      const { then, now, wholeGoal, pool } = thenAndNow(board);
      expect(now.goal.maxTiles).toBe(then.goal.maxTiles);
      expect(tilesWorkshop.renew(then)).toEqual(now);
      seen.lowerPar += Number(`${now.goal.byTiles}` !== `${then.goal.byTiles}`);
      seen.otherMaxTiles.add(now.goal.maxTiles);

      for (const moves of [wholeGoal, pick(fc.shuffledSubarray, pool), pick(fc.shuffledSubarray, wholeGoal)]) {
        let state = tilesRules.start(now);
        for (const [index, move] of moves.entries()) {
          state = tilesRules.play(state, move).state;
          const [before, after] = [formerStanding(then, moves.slice(0, index + 1)), tilesRules.status(state)];
          expect(after.tallies).toMatchObject({ ...before.tallies, tier: expect.any(Number) });
          expectNoLoss(before, after);
        }
      }
    }),
    { numRuns: 40 },
  );
  expect([seen.lowerPar > 5, seen.otherMaxTiles.size > 2]).toEqual([true, true]);
});

test('finds from tabs of both releases come to the same in any order, and to no less than any tab had', () => {
  const samples = releasedGoals.map((released) => {
    const then = playable(released);
    const pool = [...formerSolutions(then, then.goal.maxTiles), findPangram(then).text];
    return { then, now: tilesWorkshop.renew(then), pool };
  });
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.gen(), ({ then, now, pool }, pick) => {
      const tabs = [formerTab(then, [], pick(fc.nat, 3000)), formerTab(then), device(now, [], {}, pick(fc.nat, 3000))];
      for (const tab of tabs) tab.play(...pick(fc.shuffledSubarray, pool));
      const events = tabs.flatMap(({ game }) => game.events);
      const pooledThen = formerTab(then, events);
      const pooledNow = device(now, pooledThen.game.events);
      for (const { game } of [...tabs, pooledThen]) expectNoLoss(game.attempt.status, pooledNow.game.outcome);

      const backward = device(now).play(...pooledNow.moves().toReversed());
      expect(backward.game.attempt.status).toEqual(pooledNow.game.attempt.status);
      expect(pooledNow.game.outcome.needsReplay).toBe(false);
      expect(merged(pooledNow).recorded).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

describe('a tab of the former release', () => {
  const then = playable(releasedGoals[3]);
  const now = tilesWorkshop.renew(then);
  const forms = formerSolutions(then, then.goal.maxTiles);

  test('leaves standings that need no replay, and a completion that keeps its day', () => {
    const { events, outcome } = formerTab(then).play(...forms).game;
    expect(outcome).toMatchObject({ needsReplay: false, completedOn: '2031-03-10' });
    expect(device(now, events).game.outcome.completedOn).toBe('2031-03-10');
  });

  test('that adds to a newer tab’s finds has them ranked again, so that its find is counted', () => {
    const newer = device(now).play(...forms.slice(0, 6));
    const { events } = formerTab(then, newer.game.events).play(forms[6]).game;
    expect(outcomeOf(events).needsReplay).toBe(true);
    expect(device(now, events).game.outcome).toMatchObject({ needsReplay: false, tallies: { finds: 7 } });
  });

  test('may give the top tier for too few ideas of a new goal, and the record keeps it', () => {
    const twinForms = forms.filter((text) => /9[ab]/.test(text)).slice(0, 8);
    const { events } = formerTab(now).play(...twinForms, findPangram(now).text).game;
    const { attempt, outcome } = device(now, events).game;
    expect(attempt.status.finished).toBe(false);
    expect(outcome).toMatchObject({ finished: true, needsReplay: false, tallies: { tier: 8 } });
  });
});
