import type { VNode } from 'preact';
import { enumerated } from '../../../core/message.ts';
import { say } from '../../../language/say.ts';
import { constant } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';
import { Say } from '../../../ui/kit/say.tsx';
import type { TilesPuzzle } from '../puzzle.ts';
import { centerIndex, printOperators, tileLeaves } from '../rules/board.ts';

const HEXAGON = 'M-25 -43h50l25 43-25 43h-50l-25-43z';
/** The center, the ring clockwise from the top, and a place for an eighth tile. */
const PLACES = ['0 0', '0 -94', '81 -47', '81 47', '0 94', '-81 47', '-81 -47', '162 0'];

export function TilesFigure({ puzzle }: { readonly puzzle: TilesPuzzle }): VNode {
  const leaves = tileLeaves(puzzle.tiles);
  const center = centerIndex(puzzle);
  const ring = leaves.toSpliced(center, 1);
  const label = say('tiles.figure.board', {
    center: print(leaves[center]),
    others: enumerated(ring.map((leaf) => print(leaf))),
  });
  return (
    <div class="figure-tiles">
      <svg role="img" aria-label={label} viewBox={`-135 -141 ${leaves.length === PLACES.length ? 351 : 270} 282`}>
        {[leaves[center], ...ring].map(({ value, mark }, place) => (
          <g key={PLACES[place]} class={place === 0 ? 'center' : undefined} transform={`translate(${PLACES[place]})`}>
            <path d={HEXAGON} />
            <text y="0.35em" font-size={Math.min(38, 124 / (`${value}`.length + (mark ? 0.6 : 0)))}>
              {`${value}`}
              {mark && <tspan dy="0.25em">{mark}</tspan>}
            </text>
          </g>
        ))}
      </svg>
      <p>
        <Say id="tiles.figure.target" values={{ target: print(constant(puzzle.target)) }} />
        {puzzle.choices && (
          <span class="figure-limit"> {say('tiles.figure.limit', { operators: printOperators(puzzle) })}</span>
        )}
      </p>
    </div>
  );
}
