import { message } from '../../../core/message.ts';
import type { Card, Count } from '../../../game/card.ts';
import { countAt, totalOf } from '../../../player/statistics.ts';
import { TIERS } from '../rules/rank.ts';

const HEXAGON = 'M0-17 14.7-8.5v17L0 17l-14.7-8.5v-17z';

export const card: Card = {
  tagline: message('tiles.card.tagline'),
  emblem: {
    shape: HEXAGON,
    // biome-ignore format: one row of the picture to a line
    pieces: [
      [34, 22, '2'], [66, 22, '5'],
      [18, 50, '3'], [50, 50, '9', 'lit'], [82, 50, '7'],
      [34, 78, '8'], [66, 78, '4'],
    ],
  },
  figures: (played) => [[message('tiles.card.pangrams'), totalOf(played, 'pangrams')]],
  chart: (played) => ({
    title: message('tiles.card.chart'),
    rows: TIERS.map(({ name }, index): Count => [name, countAt(played, 'tier', index + 1)]).reverse(),
  }),
};
