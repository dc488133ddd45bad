import { describe, expect, it } from 'vitest';
import { readEvent } from '../../src/formats/read-event.ts';
import { worded } from '../../src/language/say.ts';
import { summaryOf } from '../../src/player/game.ts';
import { hintedSolution, linesTaken, nextHints } from '../../src/player/hints.ts';
import { shareText } from '../../src/player/share.ts';
import { BLANKS, type Device, device, GUESS, merged } from '../support/device.ts';

describe('pooled finds', () => {
  it('records kept moves and the completion, and nothing more on reopening', () => {
    const played = device(BLANKS).play('5,8,7', '1,1,1', '8,5,7', '6,7,5', '5,9,2');
    expect(played.recorded.map(({ kind }) => kind)).toEqual(['move', 'move', 'move', 'complete']);
    expect(played.recorded.every(readEvent)).toBe(true);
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
    const lost = device(GUESS).play(...[1, 2, 3, 4, 5, 6].map((digit) => `(1+1)+${digit}`));
    expect(merged(lost).play('(2+5)*3').game.outcome).toMatchObject({ finished: true, completed: false });
  });

  it('keep the settings of their first move', () => {
    const { events } = device(GUESS, [], { exactOrder: true }).play('(1+1)+1').game;
    expect(device(GUESS, events).play('(5+2)*3').game.outcome.completed).toBe(false);
    expect(device(GUESS).play('(5+2)*3').game.outcome.completed).toBe(true);
  });

  it('can leave hard mode, for good, but not enter it', () => {
    const hard = device(GUESS, [], { hardMode: true }).play('(2+1)+1', '(7-7)-7');
    expect(hard.moves()).toEqual(['(2+1)+1']);
    const left = device(GUESS, hard.game.events).play('(7-7)-7');
    const again = device(GUESS, left.game.events, { hardMode: true }).play('(8-8)-8', '(2+5)*3');
    expect(again.moves()).toHaveLength(4);
    expect(again.game.attempt.settings).toEqual({ hardMode: false });
  });

  it('keep hard mode once they are won in it', () => {
    const won = device(GUESS, [], { hardMode: true }).play('(2+5)*3');
    expect(merged(won).game.attempt.settings).toEqual({ hardMode: true });
  });

  it('have no guesses left after giving up, and were not played if that is all', () => {
    expect(worded(summaryOf(device(GUESS).play('(1+1)+1').add({ kind: 'give-up' }).game))).toBe('Gave up');
    expect(device(GUESS).add({ kind: 'give-up' }).game.outcome.played).toBe(false);
  });

  it('keep their order when the clock is set back', () => {
    const phone = device(GUESS).play('(1+1)+1');
    phone.time = 5;
    expect(merged(phone.play('(2+2)+2')).moves()).toEqual(['(1+1)+1', '(2+2)+2']);
  });
});

describe('hints', () => {
  const hints = { solution: '5,8,7', lines: ['gentle', 'plain'], opening: 'argument' };
  const other = { ...hints, solution: '6,7,5', lines: ['gentle', 'other'] };
  const take = (player: Device, from = hints) =>
    nextHints(player.game, from).reduce((self, hint) => self.add(hint), player);

  it('rise one line at a time, and go when their solution is found', () => {
    const player = take(device(BLANKS));
    expect(linesTaken(player.game, hints)).toEqual(['gentle']);
    expect(linesTaken(take(player).game, hints)).toEqual(['gentle', 'plain']);
    expect(nextHints(player.game, hints)).toEqual([]);
    expect(hintedSolution(player.play('8,5,7').game)).toBeUndefined();
    expect(JSON.stringify(player.recorded)).not.toMatch(/gentle|plain/);
  });

  it('do not charge twice for an opening line that solutions share', () => {
    const { game } = take(take(device(BLANKS)).play('5,8,7'), other);
    expect(linesTaken(game, other)).toEqual(['gentle', 'other']);
    expect(game.outcome.hints).toBe(2);
  });

  it('count once in the shared result, even if taken on two devices', () => {
    const { game } = merged(take(device(BLANKS)), take(take(device(BLANKS))).play('5,8,7'));
    const text = worded(shareText(game, { siteName: 'Reckon', date: '2031-03-10', link: 'https://example.org/' }));
    expect(text).toMatch(/^Reckon · Blanks Standard · 2031-03-10\n.*\n💡 2 hints\nhttps:\/\/example.org\/$/s);
    expect(text).not.toMatch(/[587]/);
  });
});
