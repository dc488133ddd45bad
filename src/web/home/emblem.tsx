import type { VNode } from 'preact';
import type { Emblem } from '../../game/card.ts';
import { notated } from '../../language/notation.ts';

const SQUARE = 'M-10-14h20a4 4 0 0 1 4 4v20a4 4 0 0 1-4 4h-20a4 4 0 0 1-4-4v-20a4 4 0 0 1 4-4z';

/** A game's picture. It is only decoration. */
export function Picture({ shape = SQUARE, pieces }: Emblem): VNode {
  return (
    <svg class="home-emblem" viewBox="0 0 100 100" aria-hidden="true">
      {pieces.map(([x, y, symbol, look]) => (
        <g key={`${x} ${y}`} class={look} transform={`translate(${x} ${y})`}>
          <path d={shape} />
          <text y="6">{notated(symbol)}</text>
        </g>
      ))}
    </svg>
  );
}
