import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rulesOf } from '../../games/registry.ts';
import { runJob } from '../../jobs/browser.ts';
import { isRefusal, orThrow } from '../../math/refusal.ts';
import { type Game, isMissing } from '../../player/game.ts';
import { Mathematics } from '../../ui/mathematics.tsx';
import { useLoaded } from '../hooks.ts';

/** Every solution that the puzzle asks for, with the player's misses marked. */
export function Solutions({ game }: { readonly game: Game }): VNode {
  const { puzzle, attempt } = game;
  const moves = useLoaded(() => runJob('solve', puzzle), []);
  const list = useMemo(() => Array.isArray(moves) && <MarkedList game={game} moves={moves} />, [moves, attempt]);
  return (
    <section class="solutions stack" aria-labelledby="solutions-title">
      <h2 id="solutions-title">Solutions</h2>
      {isRefusal(moves) ? <p class="notice warn">{moves.message}</p> : list || <p class="muted">Working them out…</p>}
    </section>
  );
}

function MarkedList({ game, moves }: { readonly game: Game; readonly moves: readonly string[] }): VNode {
  const { puzzle } = game;
  const rules = rulesOf(puzzle.game);
  return (
    <ol aria-label="Solutions">
      {moves.map((move) => {
        const isFound = !isMissing(game, move);
        return (
          <li key={move} class={isFound ? undefined : 'missed'}>
            <Mathematics
              of={orThrow(rules.equationOf(puzzle, move))}
              division={puzzle.game === 'blanks' ? 'stacked' : 'inline'}
            />
            <span class={isFound ? 'badge good' : 'badge bad'}>{isFound ? 'Found' : 'Missed'}</span>
          </li>
        );
      })}
    </ol>
  );
}
