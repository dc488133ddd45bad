import { describe, expect, it } from 'vitest';
import type { HistoryEvent } from '../../src/formats/events.ts';
import { isEvent } from '../../src/formats/events.ts';
import { rulesOf } from '../../src/games/registry.ts';
import { addEvent, openGame, type Playable, playMove } from '../../src/player/game.ts';
import { nextHints, openHints } from '../../src/player/hints.ts';
import { shareText } from '../../src/player/share.ts';

const GUESS: Playable = { id: 'guess', revision: 1, game: 'guess', level: 'standard', target: 21, answer: '(2+5)*3' };
const BLANKS: Playable = {
  id: 'blanks',
  revision: 1,
  game: 'blanks',
  level: 'standard',
  equation: '_*_+_=47',
  choices: [...'0123456789'],
  count: 3,
};

let ids = 0;

function device(puzzle: Playable, history: readonly HistoryEvent[] = [], settings = {}, time = 1000) {
  const self = {
    time,
    day: '2031-03-10',
    recorded: [] as HistoryEvent[],
    game: undefined as unknown as ReturnType<typeof openGame>,
    moves: () => self.game.attempt.kept.map(({ move }) => move),
    play(...moves: string[]) {
      for (const move of moves) self.game = playMove(self.game, move, surroundings).game;
      return self;
    },
    add(happening: Parameters<typeof addEvent>[1]) {
      self.game = addEvent(self.game, happening, surroundings);
      return self;
    },
  };
  const surroundings = {
    now: () => self.time,
    today: () => self.day,
    newId: () => `${ids++}`,
    record: (event: HistoryEvent) => void self.recorded.push(event),
  };
  self.game = openGame({ rules: rulesOf(puzzle.game), puzzle, events: history, settings }, surroundings);
  return self;
}

type Device = ReturnType<typeof device>;
const merged = (...devices: Device[]) =>
  device(
    devices[0].game.puzzle,
    devices.flatMap(({ game }) => game.events),
  );

describe('pooled finds', () => {
  it('records kept moves and the completion, and nothing more on reopening', () => {
    const played = device(BLANKS).play('5,8,7', '1,1,1', '8,5,7', '6,7,5', '5,9,2');
    expect(played.recorded.map(({ kind }) => kind)).toEqual(['move', 'move', 'move', 'complete']);
    expect(played.recorded.every(isEvent)).toBe(true);
    expect(merged(played).recorded).toEqual([]);
  });

  it('adds up across devices, and credits the day of the find that completed it', () => {
    const phone = device(BLANKS).play('5,8,7', '6,7,5');
    const laptop = Object.assign(device(BLANKS, [], {}, 2000), { day: '2031-03-11' }).play('8,5,7', '5,9,2');
    const both = merged(laptop, phone);
    expect(both.moves()).toEqual(['5,8,7', '6,7,5', '5,9,2']);
    expect(both.game.outcome).toMatchObject({ completedOn: '2031-03-11', progress: 1 });
  });

  it('takes no move after giving up, and is not completed by finds made later elsewhere', () => {
    const phone = device(BLANKS).play('5,8,7', '6,7,5').add({ kind: 'give-up' }).play('5,9,2');
    expect(phone.moves()).toHaveLength(2);
    expect(merged(phone, device(BLANKS, [], {}, 2000).play('5,9,2')).game.outcome.completed).toBe(false);
  });

  it('keeps the completion and the valid finds through a revision', () => {
    const { events } = device(BLANKS).play('5,8,7', '6,7,5', '5,9,2').game;
    const revised = device({ ...BLANKS, revision: 2, level: 'master', choices: [...'345678'], count: 2 }, events);
    expect(revised.moves()).toEqual(['5,8,7', '6,7,5']);
    const harder = device({ ...BLANKS, revision: 3, equation: '_*_+_=48', count: 4 }, events);
    expect(harder.moves()).toEqual([]);
    expect(harder.game.outcome.completedOn).toBe('2031-03-10');
  });
});

describe('attempts', () => {
  it('never interleave, and the better one counts', () => {
    const start = device(GUESS).play('(1+1)+1');
    const phone = merged(start).play('(2+2)+2', '(4+4)+4', '(6+6)+6');
    const laptop = merged(start).play('(7+7)+7', '(2+5)*3');
    const both = merged(phone, laptop);
    expect(both.moves()).toEqual(['(1+1)+1', '(7+7)+7', '(2+5)*3']);
    expect(both.game.outcome).toMatchObject({ completed: true, tallies: { guesses: 3 } });
  });

  it('stay lost', () => {
    const lost = device(GUESS).play(...Array(6).fill('(1+1)+1'));
    expect(merged(lost).play('(2+5)*3').game.outcome).toMatchObject({ finished: true, completed: false });
  });

  it('keep the settings of their first move', () => {
    const { events } = device(GUESS, [], { exactOrder: true }).play('(1+1)+1').game;
    expect(device(GUESS, events).play('(5+2)*3').game.outcome.completed).toBe(false);
    expect(device(GUESS).play('(5+2)*3').game.outcome.completed).toBe(true);
  });

  it('keep their order when the clock is set back', () => {
    const phone = device(GUESS).play('(1+1)+1');
    phone.time = 5;
    expect(merged(phone.play('(2+2)+2')).moves()).toEqual(['(1+1)+1', '(2+2)+2']);
  });
});

describe('hints', () => {
  const hints = { solution: '5,8,7', lines: ['gentle', 'plain'] };
  const take = (player: Device, from = hints) =>
    nextHints(player.game, from).reduce((self, hint) => self.add(hint), player);

  it('rise one line at a time, and go when their solution is found', () => {
    const player = take(device(BLANKS));
    expect(openHints(player.game)).toEqual(['gentle']);
    expect(openHints(take(player).game)).toEqual(['gentle', 'plain']);
    expect(nextHints(player.game, hints)).toEqual([]);
    expect(openHints(player.play('8,5,7').game)).toEqual([]);
  });

  it('do not charge twice for an opening line that solutions share', () => {
    const { game } = take(take(device(BLANKS)).play('5,8,7'), { solution: '6,7,5', lines: ['gentle', 'other'] });
    expect(openHints(game)).toEqual(['gentle', 'other']);
    expect(game.outcome.hints).toBe(2);
  });

  it('count once in the shared result, even if taken on two devices', () => {
    const { game } = merged(take(device(BLANKS)), take(take(device(BLANKS))).play('5,8,7'));
    const text = shareText(game, { siteName: 'Reckon', date: '2031-03-10', link: 'https://example.org/' });
    expect(text).toMatch(/^Reckon · Blanks Standard · 2031-03-10\n.*\n💡 2 hints\nhttps:\/\/example.org\/$/s);
    expect(text).not.toMatch(/[587]/);
  });
});
