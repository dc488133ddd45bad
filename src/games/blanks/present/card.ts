import { message } from '../../../core/message.ts';
import type { Card } from '../../../game/card.ts';

export const card: Card = {
  tagline: message('blanks.card.tagline'),
  emblem: {
    // biome-ignore format: one row of the picture to a line
    pieces: [
      [20, 32, '6', 'lit'], [50, 32, '×', 'bare'], [80, 32, '', 'blank'],
      [20, 70, '=', 'bare'], [50, 70, '4'], [80, 70, '2'],
    ],
  },
  figures: (played) => [
    [message('blanks.card.noHints'), played.filter(({ completed, hints }) => completed && hints === 0).length],
  ],
  chart(played) {
    const open = played.filter(({ completed }) => !completed);
    const halfDone = open.filter(({ progress }) => progress >= 0.5);
    return {
      title: message('blanks.card.chart'),
      rows: [
        [message('blanks.card.all'), played.length - open.length],
        [message('blanks.card.half'), halfDone.length],
        [message('blanks.card.fewer'), open.length - halfDone.length],
      ],
    };
  },
};
