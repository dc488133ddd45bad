import type { HistoryEvent } from '../../src/formats/events.ts';
import { RULES } from '../../src/games/parts.ts';
import { addEvent, openGame, type Playable, playMove } from '../../src/player/game.ts';

export const GUESS: Playable = {
  id: 'guess',
  revision: 1,
  game: 'guess',
  level: 'standard',
  target: 21,
  answer: '(2+5)*3',
};
export const BLANKS: Playable = {
  id: 'blanks',
  revision: 1,
  game: 'blanks',
  level: 'standard',
  equation: '_*_+_=47',
  choices: [...'0123456789'],
  count: 3,
};

let ids = 0;

/** A game open on one device, whose clock the test sets. */
export function device(
  puzzle: Playable,
  history: readonly HistoryEvent[] = [],
  settings = {},
  time = 1000,
  rules = RULES.of(puzzle.game),
) {
  const self = {
    time,
    day: '2031-03-10',
    recorded: [] as HistoryEvent[],
    game: undefined as unknown as ReturnType<typeof openGame>,
    moves: () => self.game.attempt.kept.map(({ move }) => move),
    play(...moves: string[]) {
      for (const move of moves) self.game = playMove(self.game, move, recorder).game;
      return self;
    },
    add(happening: Parameters<typeof addEvent>[1]) {
      self.game = addEvent(self.game, happening, recorder);
      return self;
    },
  };
  const recorder = {
    now: () => self.time,
    today: () => self.day,
    newId: () => `${ids++}`,
    record: (event: HistoryEvent) => void self.recorded.push(event),
  };
  self.game = openGame({ rules, puzzle, events: history, settings }, recorder);
  return self;
}

export type Device = ReturnType<typeof device>;
export const merged = (...devices: Device[]) =>
  device(
    devices[0].game.puzzle,
    devices.flatMap(({ game }) => game.events),
  );
