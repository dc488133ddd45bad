import type { Text } from '../core/message.ts';
import type { Outcome } from '../player/outcome.ts';

/** A symbol on a shape, placed by its center in a picture of 100 × 100. */
type Piece = readonly [x: number, y: number, symbol: string, look?: 'lit' | 'bare' | 'blank' | 'present' | 'absent'];

export interface Emblem {
  /** An SVG path around the origin. By default a rounded square of 28. */
  readonly shape?: string;
  readonly pieces: readonly Piece[];
}

export type Count = readonly [label: Text, count: number];

export interface Chart {
  readonly title: Text;
  readonly rows: readonly Count[];
}

/** A game on the home page and among the statistics. */
export interface Card {
  /** One sentence that says what the player does. */
  readonly tagline: Text;
  readonly emblem: Emblem;
  /** Beside the numbers played and completed. */
  figures(played: readonly Outcome[]): readonly Count[];
  chart(played: readonly Outcome[]): Chart;
}
