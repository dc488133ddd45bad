import type { VNode } from 'preact';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import type { Game } from '../../player/game.ts';
import { nextPuzzle } from '../../player/next-puzzle.ts';
import { dayShareText, dayTally } from '../../player/share.ts';
import { useApp } from '../app/context.ts';
import { Share } from '../kit/share.tsx';

interface YourDayProps {
  readonly date: string;
  /** One for each of the day's puzzles, in the line-up's order. */
  readonly games: readonly Game[];
}

/** The day so far, with one text to share for all of it, and the next puzzle. */
export function YourDay({ date, games }: YourDayProps): VNode {
  const { hrefOf, toShare, site } = useApp();
  const link = toShare(hrefOf({ page: 'home' }));
  const outcomes = Object.fromEntries(games.map(({ puzzle, outcome }) => [puzzle.id, outcome]));
  const next = nextPuzzle(
    games.map(({ puzzle }) => puzzle),
    outcomes,
  );
  return (
    <section class="home-day card row" aria-label={say('home.yourDay')}>
      <div>
        <h2>{worded(dayTally(games))}</h2>
        <p class="home-pips" aria-hidden="true">
          {games.map(({ puzzle, outcome }) => (
            <i key={puzzle.id} data-game={puzzle.game} class={outcome.completed ? 'completed' : undefined} />
          ))}
        </p>
        {!next && <p class="muted">{say('home.dayOver')}</p>}
      </div>
      <Share text={worded(dayShareText(games, { siteName: site.name, date, link }))} label={say('home.shareDay')}>
        {next && (
          <a class="button" href={hrefOf({ page: 'daily', slot: next })}>
            {say('result.next', { slot: slotName(next) })}
          </a>
        )}
      </Share>
    </section>
  );
}
