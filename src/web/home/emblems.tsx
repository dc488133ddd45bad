import type { VNode } from 'preact';
import type { GameId } from '../../games/registry.ts';

/** A symbol on a shape, placed by its center. */
type Piece = readonly [x: number, y: number, symbol: string, look?: 'lit' | 'bare' | 'blank' | 'present' | 'absent'];

const HEXAGON = 'M0-17 14.7-8.5v17L0 17l-14.7-8.5v-17z';
const SQUARE = 'M-10-14h20a4 4 0 0 1 4 4v20a4 4 0 0 1-4 4h-20a4 4 0 0 1-4-4v-20a4 4 0 0 1 4-4z';

// biome-ignore format: one row of the picture to a line
const EMBLEMS: Record<GameId, { readonly shape: string; readonly pieces: readonly Piece[] }> = {
  tiles: { shape: HEXAGON, pieces: [
    [34, 22, '2'], [66, 22, '5'],
    [18, 50, '3'], [50, 50, '9', 'lit'], [82, 50, '7'],
    [34, 78, '8'], [66, 78, '4'],
  ] },
  guess: { shape: SQUARE, pieces: [
    [18, 18, '8', 'absent'], [50, 18, '−', 'absent'], [82, 18, '2', 'present'],
    [18, 50, '2', 'lit'], [50, 50, '+', 'absent'], [82, 50, '5', 'lit'],
    [18, 82, '2', 'lit'], [50, 82, '×', 'lit'], [82, 82, '5', 'lit'],
  ] },
  blanks: { shape: SQUARE, pieces: [
    [20, 32, '6', 'lit'], [50, 32, '×', 'bare'], [80, 32, '', 'blank'],
    [20, 70, '=', 'bare'], [50, 70, '4'], [80, 70, '2'],
  ] },
};

/** A game's picture. It is only decoration. */
export function Emblem({ game }: { readonly game: GameId }): VNode {
  const { shape, pieces } = EMBLEMS[game];
  return (
    <svg class="home-emblem" viewBox="0 0 100 100" aria-hidden="true">
      {pieces.map(([x, y, symbol, look]) => (
        <g key={`${x} ${y}`} class={look} transform={`translate(${x} ${y})`}>
          <path d={shape} />
          <text y="6">{symbol}</text>
        </g>
      ))}
    </svg>
  );
}
