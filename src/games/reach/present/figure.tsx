import type { VNode } from 'preact';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import type { ReachPuzzle } from '../puzzle.ts';
import { targetOf } from '../rules/rules.ts';

export function ReachFigure({ puzzle }: { readonly puzzle: ReachPuzzle }): VNode {
  const { tiles } = puzzle;
  return (
    <div class="figure-reach">
      <ul aria-label={say('reach.figure.numbers')} data-columns={Math.ceil(tiles.length / 2)}>
        {tiles.map((face, place) => (
          <li key={place}>{face}</li>
        ))}
      </ul>
      <p>
        <Say id="reach.figure.target" values={{ target: <strong>{targetOf(puzzle)}</strong> }} />
      </p>
    </div>
  );
}
