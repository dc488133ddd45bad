import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { addDays } from '../../src/formats/dates.ts';
import type { HistoryEvent } from '../../src/formats/events.ts';
import { makeSave, parseSave } from '../../src/formats/save.ts';
import { RULES } from '../../src/games/parts.ts';
import { solveTiles } from '../../src/index.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import type { Playable } from '../../src/player/game.ts';
import { mergeHistories } from '../../src/player/history.ts';
import { outcomeOf } from '../../src/player/outcome.ts';
import { BLANKS, device, GUESS } from '../support/device.ts';

const BOARD = { tiles: [2, 3, 5, 7, 8, 9, 12], center: 9, target: 24 };
const draft = { game: 'tiles', level: 'easy', tiles: BOARD.tiles.join(' '), center: '9', target: '24' };
const TILES = { ...orThrow(await runJobHere('compose', draft)).puzzle, id: 'tiles', revision: 1 };
const solutions = [...solveTiles(BOARD).solutions];

const CASES: [Playable, string[]][] = [
  [BLANKS, ['5,8,7', '8,5,7', '6,7,5', '5,9,2']],
  // Enough pangrams to pass par, where progress stops telling one standing from another.
  [TILES, [...solutions.slice(0, 4), ...solutions.slice(-5)]],
  [GUESS, ['(1+1)+1', '(1+1)+2', '(1+1)+3', '(1+1)+4', '(1+1)+5', '(1+1)+6', '(2+5)*3']],
];

/** What the statistics do: believe the events, and replay only if they say so. Returns what that records. */
const lookAt = (puzzle: Playable, events: readonly HistoryEvent[], time: number) =>
  outcomeOf(mergeHistories(events)).needsReplay ? device(puzzle, events, {}, time).recorded : [];

/** The figures, from the moves and givings-up alone, by the rules of the game. */
function oneReplay(puzzle: Playable, all: readonly HistoryEvent[], shownCompleted: string[]) {
  const rules = RULES.of(puzzle.game);
  const moves = all.filter((event) => event.kind === 'move');
  const gaveUpAt = all.find(({ kind }) => kind === 'give-up')?.at ?? Infinity;
  const lineTo = (move) => (move ? [...lineTo(moves.find(({ id }) => id === move.follows)), move] : []);
  const days = [...shownCompleted];
  const ends = (rules.poolsMoves ? [moves] : moves.map(lineTo)).map((line) => {
    let state = rules.start(puzzle);
    for (const { move, at, day } of line) {
      state = rules.play(state, move).state;
      if (rules.status(state).completed && at <= gaveUpAt) days.push(day);
    }
    return rules.status(state);
  });
  const { finished, progress, tallies } = ends.sort((a, b) => b.progress - a.progress)[0];
  return { finished, progress, tallies, completedOn: days.sort()[0], gaveUp: gaveUpAt < Infinity, needsReplay: false };
}

describe.each(CASES)('the figures of $game', (puzzle, moves) => {
  const place = fc.nat(2);
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.record({ at: place, play: fc.constantFrom(...moves) }) },
    { weight: 1, arbitrary: fc.record({ at: place, givesUp: fc.constant(true) }) },
    { weight: 3, arbitrary: fc.record({ at: place, from: place, every: fc.integer({ min: 1, max: 3 }) }) },
  );

  it('are those of one replay, however events are split over devices, tabs and files', () => {
    fc.assert(
      fc.property(fc.array(step, { maxLength: 18, size: 'max' }), (steps) => {
        const stores: HistoryEvent[][] = [[], [], []];
        const shownCompleted: string[] = [];
        let time = 0;
        const receive = (at: number, events: readonly HistoryEvent[]) => {
          stores[at] = mergeHistories(stores[at], orThrow(parseSave(makeSave({ events }))).events);
          stores[at].push(...lookAt(puzzle, stores[at], time));
        };
        for (const next of [{ at: 0, play: moves[0] }, ...steps]) {
          time += 1000;
          if ('from' in next) {
            receive(
              next.at,
              stores[next.from].filter((_, index) => index % next.every === 0),
            );
            continue;
          }
          const tab = device(puzzle, stores[next.at], {}, time);
          tab.day = addDays('2031-03-10', Math.floor(time / 5000));
          const wasCompleted = tab.game.attempt.status.completed;
          if ('play' in next) tab.play(next.play);
          else tab.add({ kind: 'give-up' });
          if (!wasCompleted && tab.game.attempt.status.completed) shownCompleted.push(tab.day);
          stores[next.at].push(...tab.recorded);
        }

        const files = stores.map((events) => [...events]);
        const expected = oneReplay(puzzle, mergeHistories(...files), shownCompleted);
        for (const at of [0, 1, 2]) {
          for (const other of [1, 2, 3]) receive(at, files[(at + other) % 3]);
          expect(outcomeOf(mergeHistories(stores[at]))).toMatchObject(expected);
        }
        expect(lookAt(puzzle, mergeHistories(...stores), time)).toEqual([]);
      }),
      { numRuns: 150 },
    );
  });
});

describe('a history of the first release', () => {
  const asFirstWritten = (events: HistoryEvent[]) =>
    events.filter(({ kind }) => kind !== 'standing').map((event) => ({ ...event, basis: undefined }));

  it('needs no replay where one device made it', () => {
    const events = asFirstWritten(device(BLANKS).play('5,8,7', '6,7,5').add({ kind: 'give-up' }).recorded);
    expect(outcomeOf(events).needsReplay).toBe(false);
  });

  it('heals where two did', () => {
    const phone = device(BLANKS).play('5,8,7', '6,7,5');
    const laptop = device(BLANKS, [], {}, 2000).play('5,9,2').add({ kind: 'give-up' });
    const events = asFirstWritten([...phone.recorded, ...laptop.recorded]);
    expect(outcomeOf([...events, ...lookAt(BLANKS, events, 3000)])).toMatchObject({ completed: true, progress: 1 });
  });
});
