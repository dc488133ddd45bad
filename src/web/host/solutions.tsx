import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Answers } from '../../games/lesson.ts';
import { runJob } from '../../jobs/browser.ts';
import { counted } from '../../language/english.ts';
import { worded } from '../../language/say.ts';
import { type Game, isFound, isMissing } from '../../player/game.ts';
import { Solution } from '../../ui/puzzle/solution-list.tsx';
import { useLoaded } from '../kit/hooks.ts';
import { Scrolling } from '../kit/scrolling.tsx';

/** The solutions that the puzzle asks for, with the player's misses marked. */
export function Solutions({ game }: { readonly game: Game }): VNode {
  const answers = useLoaded(() => runJob('answers', game.puzzle), []);
  const shown = useMemo(() => {
    if (!answers) return <p class="muted">Working them out…</p>;
    return isRefusal(answers) ? (
      <p class="notice warn">{worded(answers.message)}</p>
    ) : (
      <MarkedList game={game} {...answers} />
    );
  }, [answers, game.attempt]);
  return (
    <section class="solutions stack" aria-labelledby="solutions-title">
      <h2 id="solutions-title">Solutions</h2>
      {shown}
    </section>
  );
}

const BADGES = {
  missed: <span class="badge bad">Missed</span>,
  found: <span class="badge good">Found</span>,
  example: <span class="badge">Yours was another</span>,
};

function MarkedList({ game, solutions, pangram, total }: Answers & { readonly game: Game }): VNode {
  return (
    <>
      <Scrolling label="List of solutions">
        <ol aria-label="Solutions">
          {solutions.concat(pangram ?? []).map((move) => {
            const mark = isMissing(game, move) ? 'missed' : isFound(game, move) ? 'found' : 'example';
            return (
              <li key={move} class={mark}>
                <Solution puzzle={game.puzzle} move={move} />
                {BADGES[mark]}
              </li>
            );
          })}
        </ol>
      </Scrolling>
      {total > solutions.length && (
        <p class="muted">Not listed: {counted(total - solutions.length, 'more solution')}.</p>
      )}
      {pangram && <p class="muted">The last is one of the pangrams. Any one of them counts.</p>}
    </>
  );
}
