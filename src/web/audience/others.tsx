import type { VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { type AudienceFigures, figuresPath, percentOf } from '../../formats/audience.ts';
import { say } from '../../language/say.ts';
import type { Game } from '../../player/game.ts';
import { Solution } from '../../ui/puzzle/solution-list.tsx';
import { PRESENTERS } from '../../ui/registry.ts';
import { type App, useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Scrolling } from '../kit/scrolling.tsx';

interface Compared extends AudienceFigures {
  /** One move for each of the player's own ideas, the rarest first. */
  readonly finds: readonly { readonly move: string; readonly count: number }[];
}

async function compare({ site, signal, runJob }: App, { puzzle, rules, attempt }: Game): Promise<Compared | undefined> {
  const response = await fetch(site.root + figuresPath(puzzle.id), { signal, credentials: 'omit' });
  const { figures }: { figures?: AudienceFigures } = await response.json();
  if (figures?.revision !== puzzle.revision) return undefined;
  const moves = rules.poolsMoves ? attempt.kept.map(({ move }) => move) : [];
  const [ideas] = await Promise.all([runJob('ideasIn', { puzzle, moves }), PRESENTERS.load(puzzle.game)]);
  const finds = (isRefusal(ideas) ? [] : ideas).flatMap((idea, place, all) =>
    idea && all.indexOf(idea) === place ? { move: moves[place], count: figures.ideas[idea] ?? 0 } : [],
  );
  return { ...figures, finds: finds.sort((a, b) => a.count - b.count) };
}

/** How a finished game stands among the others'. It shows only the player's own finds, so it spoils nothing. */
export function Others({ game }: { readonly game: Game }): VNode | undefined {
  const app = useApp();
  const compared = useLoaded(() => compare(app, game), [game.attempt]);
  if (!compared || isRefusal(compared)) return undefined;
  const { starts, completions, finds } = compared;
  const hasRarest = finds.length > 1 && finds[0].count < finds[finds.length - 1].count;
  return (
    <section class="solutions stack" aria-labelledby="others-title">
      <h2 id="others-title">{say('audience.title')}</h2>
      <p>{say('audience.completed', { players: starts, percent: percentOf(completions, starts) })}</p>
      {finds.length > 0 && (
        <Scrolling label={say('audience.finds')}>
          <ol>
            {finds.map(({ move, count }, place) => (
              <li key={move}>
                <Solution puzzle={game.puzzle} move={move} />
                <span class="row">
                  {hasRarest && place === 0 && <span class="badge">{say('audience.rarest')}</span>}
                  <small>
                    {100 * count < starts
                      ? say('audience.hardlyFound')
                      : say('audience.found', { percent: percentOf(count, starts) })}
                  </small>
                </span>
              </li>
            ))}
          </ol>
        </Scrolling>
      )}
    </section>
  );
}
