import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Slot } from '../../games/slots.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { type Game, isOver, summaryOf } from '../../player/game.ts';
import { shareText } from '../../player/share.ts';
import { countsFor, streakOf } from '../../player/streaks.ts';
import { today } from '../app/days.ts';
import { hrefOf, SITE } from '../app/site.ts';
import { useRecord } from '../app/use-record.ts';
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
  const { puzzle, outcome } = game;
  const link = location.origin + (date ? hrefOf({ page: 'daily', slot: puzzle, date }) : linkTo(game));
  const text = shareText(game, { siteName: SITE.name, date, link });
  if (!outcome.completed && !isOver(game)) return <Share text={text} isMinor />;
  if (!outcome.played) return <Solutions game={game} />;
  return (
    <>
      <section class="result card stack" aria-labelledby="result-title">
        <div>
          <h2 id="result-title">{outcome.completed ? 'Completed' : 'Game over'}</h2>
          <p class="muted">
            {worded(summaryOf(game))}
            {outcome.hints > 0 && ` · ${counted(outcome.hints, 'hint')}`}
          </p>
        </div>
        {date && countsFor(date, outcome) && <StreakLine slot={puzzle} />}
        {date && outcome.completed && !countsFor(date, outcome) && (
          <p>It counts in your statistics, not your streak.</p>
        )}
        <Share text={text} />
        {date && (
          <p class="result-next row">
            <Countdown />
            <a href={hrefOf({ page: 'home' })}>More puzzles</a>
          </p>
        )}
      </section>
      {outcome.gaveUp && <Solutions game={game} />}
    </>
  );
}

function StreakLine({ slot }: { readonly slot: Slot }): VNode {
  const record = useRecord();
  const streak = useMemo(() => record && streakOf(record.outcomes, record.calendar, today(), slot), [record]);
  return (
    <p>
      <a href={hrefOf({ page: 'stats' })}>{slotName(slot)} streak</a>: <b>{streak && counted(streak.current, 'day')}</b>
    </p>
  );
}
