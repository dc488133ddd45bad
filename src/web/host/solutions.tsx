import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Answers } from '../../game/tutor.ts';
import { say, worded } from '../../language/say.ts';
import { type Game, isFound, isMissing } from '../../player/game.ts';
import { Solution } from '../../ui/puzzle/solution-list.tsx';
import { PRESENTERS } from '../../ui/registry.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Scrolling } from '../kit/scrolling.tsx';

/** The solutions that the puzzle asks for, with the player's misses marked. */
export function Solutions({ game }: { readonly game: Game }): VNode {
  const { runJob } = useApp();
  const { puzzle } = game;
  const answers = useLoaded(
    async () => (await Promise.all([runJob('answers', puzzle), PRESENTERS.load(puzzle.game)]))[0],
    [],
  );
  const shown = useMemo(() => {
    if (!answers) return <p class="muted">{say('result.solving')}</p>;
    return isRefusal(answers) ? (
      <p class="notice warn">{worded(answers.message)}</p>
    ) : (
      <MarkedList game={game} {...answers} />
    );
  }, [answers, game.attempt]);
  return (
    <section class="solutions stack" aria-labelledby="solutions-title">
      <h2 id="solutions-title">{say('result.solutions')}</h2>
      {shown}
    </section>
  );
}

const BADGES = {
  missed: { look: 'badge bad', words: 'result.missed' },
  found: { look: 'badge good', words: 'result.found' },
  example: { look: 'badge', words: 'result.another' },
} as const;

function MarkedList({ game, solutions, bonus, total }: Answers & { readonly game: Game }): VNode {
  const bonusWords = bonus && PRESENTERS.of(game.puzzle.game).bonus;
  return (
    <>
      <Scrolling label={say('result.solutionList')}>
        <ol aria-label={say('result.solutions')}>
          {solutions.concat(bonus ?? []).map((move) => {
            const mark = isMissing(game, move) ? 'missed' : isFound(game, move) ? 'found' : 'example';
            return (
              <li key={move} class={mark}>
                <Solution puzzle={game.puzzle} move={move} />
                <span class={BADGES[mark].look}>{say(BADGES[mark].words)}</span>
              </li>
            );
          })}
        </ol>
      </Scrolling>
      {total > solutions.length && <p class="muted">{say('result.notListed', { count: total - solutions.length })}</p>}
      {bonusWords && <p class="muted">{say(bonusWords.anyCounts)}</p>}
    </>
  );
}
