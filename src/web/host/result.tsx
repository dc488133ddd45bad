import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Slot } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { type Game, isOver, summaryOf } from '../../player/game.ts';
import { shareText } from '../../player/share.ts';
import { countsFor, streakOf } from '../../player/streaks.ts';
import { Say } from '../../ui/kit/say.tsx';
import { useApp } from '../app/context.ts';
import { useRecord } from '../history/use-record.ts';
import { Countdown } from '../kit/countdown.tsx';
import { Share } from '../kit/share.tsx';
import { Solutions } from './solutions.tsx';
import { linkTo } from './unpublished.ts';
import './result.css';

export interface ResultProps {
  readonly game: Game;
  /** Only a published puzzle has one. */
  readonly date?: string;
}

/** Sharing and, once there is an outcome, the streak, the countdown and the solutions. */
export function Result({ game, date }: ResultProps): VNode {
  const app = useApp();
  const { puzzle, outcome } = game;
  const link = location.origin + (date ? app.hrefOf({ page: 'daily', slot: puzzle, date }) : linkTo(app, game));
  const text = worded(shareText(game, { siteName: app.site.name, date, link }));
  if (!outcome.completed && !isOver(game)) return <Share text={text} isMinor />;
  if (!outcome.played) return <Solutions game={game} />;
  return (
    <>
      <section class="result card stack" aria-labelledby="result-title">
        <div>
          <h2 id="result-title">{outcome.completed ? say('result.completed') : say('result.gameOver')}</h2>
          <p class="muted">
            {worded(summaryOf(game))}
            {outcome.hints > 0 && ` · ${say('result.hints', { hints: outcome.hints })}`}
          </p>
        </div>
        {date && countsFor(date, outcome) && <StreakLine slot={puzzle} />}
        {date && outcome.completed && !countsFor(date, outcome) && <p>{say('result.tooLate')}</p>}
        <Share text={text} />
        {date && (
          <p class="result-next row">
            <Countdown />
            <a href={app.hrefOf({ page: 'home' })}>{say('result.more')}</a>
          </p>
        )}
      </section>
      {outcome.gaveUp && <Solutions game={game} />}
    </>
  );
}

function StreakLine({ slot }: { readonly slot: Slot }): VNode {
  const { days, hrefOf } = useApp();
  const record = useRecord();
  const streak = useMemo(() => record && streakOf(record.outcomes, record.calendar, days.today(), slot), [record]);
  return (
    <p>
      <Say
        id="result.streak"
        values={{
          slot: slotName(slot),
          days: streak ? say('result.days', { days: streak.current }) : '',
          link: (words) => <a href={hrefOf({ page: 'stats' })}>{words}</a>,
        }}
      />
    </p>
  );
}
