import { message } from '../../../core/message.ts';
import type { Card, Count } from '../../../game/card.ts';
import type { Outcome } from '../../../player/outcome.ts';
import { countAt } from '../../../player/statistics.ts';
import { MAX_GUESSES } from '../rules/rules.ts';

const isWon = ({ completed }: Outcome): boolean => completed;
const isLost = ({ completed, finished, gaveUp }: Outcome): boolean => !completed && (finished || gaveUp);

export const card: Card = {
  tagline: message('guess.card.tagline'),
  emblem: {
    // biome-ignore format: one row of the picture to a line
    pieces: [
      [18, 18, '8', 'absent'], [50, 18, '−', 'absent'], [82, 18, '2', 'present'],
      [18, 50, '2', 'lit'], [50, 50, '+', 'absent'], [82, 50, '5', 'lit'],
      [18, 82, '2', 'lit'], [50, 82, '×', 'lit'], [82, 82, '5', 'lit'],
    ],
  },
  figures(played) {
    const [won, lost] = [played.filter(isWon).length, played.filter(isLost).length];
    return [[message('guess.card.winRate'), won && Math.round((100 * won) / (won + lost))]];
  },
  chart(played) {
    const won = played.filter(isWon);
    const wins = Array.from(
      { length: MAX_GUESSES },
      (_, row): Count => [`${row + 1}`, countAt(won, 'guesses', row + 1)],
    );
    return {
      title: message('guess.card.chart'),
      rows: [...wins, [message('guess.card.lost'), played.filter(isLost).length]],
    };
  },
};
