import { message } from '../../../core/message.ts';
import type { Card, Count } from '../../../game/card.ts';
import { countAt, totalOf } from '../../../player/statistics.ts';
import { BANDS } from '../rules/check.ts';

export const card: Card = {
  tagline: message('reach.card.tagline'),
  emblem: {
    // biome-ignore format: one row of the picture to a line
    pieces: [
      [18, 18, '7'], [50, 18, '×', 'bare'], [82, 18, '9'],
      [18, 50, '25'], [50, 50, '+', 'bare'], [82, 50, '63'],
      [50, 82, '88', 'lit'],
    ],
  },
  figures: (played) => [[message('reach.card.points'), totalOf(played, 'points')]],
  chart: (played) => ({
    title: message('reach.card.chart'),
    rows: [
      ...BANDS.map(
        ({ within, points }): Count => [message('reach.card.within', { within }), countAt(played, 'points', points)],
      ),
      [message('reach.card.further'), countAt(played, 'points', 0)],
    ],
  }),
};
