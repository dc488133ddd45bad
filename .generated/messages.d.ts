import type { Value } from '../src/core/message.ts';
declare module '../src/core/message.ts' {
  interface MessageValues {
    'blanks.name': undefined;
    'blanks.level.standard': undefined;
    'blanks.level.master': undefined;
    'guess.name': undefined;
    'guess.level.standard': undefined;
    'tiles.name': undefined;
    'tiles.level.easy': undefined;
    'tiles.level.medium': undefined;
    'tiles.level.hard': undefined;
    'tiles.level.impossible': undefined;
    'game.unknown': { typed: Value; games: Value };
    'slot.name': { game: Value; level: Value };
    'list.and': { first: Value; last: Value };
    'list.comma': undefined;
    'list.or': { first: Value; last: Value };
    'list.parts': { parts: Value };
  }
}
