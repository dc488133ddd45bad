import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Day } from '../../formats/api.ts';
import type { Slot } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { type Game, isOver, summaryOf } from '../../player/game.ts';
import { nextPuzzle } from '../../player/next-puzzle.ts';
import { shareText } from '../../player/share.ts';
import { countsFor, streakOf } from '../../player/streaks.ts';
import { Say } from '../../ui/kit/say.tsx';
import { useApp } from '../app/context.ts';
import { Others } from '../audience/others.tsx';
import { useRecord } from '../history/use-record.ts';
import { Countdown } from '../kit/countdown.tsx';
import { useObserved } from '../kit/hooks.ts';
import { Share } from '../kit/share.tsx';
import { ToolButton } from '../kit/tool-button.tsx';
import { Solutions } from './solutions.tsx';
import { linkTo } from './unpublished.ts';
import { useOutcomes } from './use-outcomes.ts';
import './result.css';

export interface ResultProps {
  readonly game: Game;
  /** Only a published puzzle has one. */
  readonly date?: string;
  /** Goes on to another puzzle. */
  readonly onNext?: () => void;
  readonly hidesSolutions?: boolean;
  /** Only while the game can go on. */
  readonly onResume?: (event: MouseEvent) => void;
}

function useShareText({ game, date }: ResultProps): string {
  const app = useApp();
  const path = date ? app.hrefOf({ page: 'daily', slot: game.puzzle, date }) : linkTo(app, game);
  return worded(shareText(game, { siteName: app.site.name, date, link: app.toShare(path) }));
}

/** How the game came out, with sharing and the way on. It stands where the keys were, so it is kept short. */
export function Result(props: ResultProps): VNode {
  const { game, date, onNext, onResume } = props;
  const { outcome } = game;
  const { days } = useApp();
  const text = useShareText(props);
  const day = useObserved(days.latest);
  const ways = (
    <>
      {outcome.gaveUp && <ToolButton onClick={scrollToSolutions}>{say('result.toSolutions')}</ToolButton>}
      {date && day && !isRefusal(day) && <WayOn game={game} day={day} />}
      {onNext && <ToolButton onClick={onNext}>{say('result.nextPuzzle')}</ToolButton>}
    </>
  );
  if (!outcome.played) return <div class="result row">{ways}</div>;
  return (
    <div class={outcome.completed ? 'result completed' : 'result'}>
      <div class="result-head row">
        <h2>{outcome.completed ? say('result.completed') : say('result.gameOver')}</h2>
        {onResume && <ToolButton onClick={onResume}>{say('host.keepPlaying')}</ToolButton>}
      </div>
      <p>
        {date === days.today() && outcome.completed && <b>{say('result.completedToday')} </b>}
        {worded(summaryOf(game))}
        {outcome.hints > 0 && ` · ${say('result.hints', { hints: outcome.hints })}`}
      </p>
      {date && outcome.completed && (
        <p>{countsFor(date, outcome) ? <Streak slot={game.puzzle} /> : say('result.tooLate')}</p>
      )}
      {props.hidesSolutions ? (
        <div class="stack">
          <div class="row">{ways}</div>
        </div>
      ) : (
        <Share text={text}>{ways}</Share>
      )}
    </div>
  );
}

function scrollToSolutions({ currentTarget }: MouseEvent): void {
  (currentTarget as Element).closest('.host')?.querySelector<HTMLElement>('.solutions')?.scrollIntoView();
}

/** What has no room on the board: sharing before there is an outcome, and after it the countdown and the solutions. */
export function Rest(props: ResultProps): VNode {
  const { game, date } = props;
  const { site } = useApp();
  const text = useShareText(props);
  if (!game.outcome.completed && !isOver(game)) return <Share text={text} isMinor />;
  return (
    <>
      {game.outcome.gaveUp && <Solutions game={game} />}
      {date && site.countsAudience && game.outcome.played && <Others game={game} />}
      {date && (
        <p class="muted">
          <Countdown />
        </p>
      )}
    </>
  );
}

/** The latest day's next open puzzle or, when none is left, the home page, where the whole day is shared. */
function WayOn({ game, day }: { readonly game: Game; readonly day: Day }): VNode | undefined {
  const { hrefOf } = useApp();
  const outcomes = useOutcomes(day.date);
  if (!outcomes) return undefined;
  const next = nextPuzzle(day.puzzles, outcomes, game.puzzle.id);
  return (
    <a class="button small" href={hrefOf(next ? { page: 'daily', slot: next } : { page: 'home' })}>
      {next ? say('result.next', { slot: slotName(next) }) : say('result.wholeDay')}
    </a>
  );
}

function Streak({ slot }: { readonly slot: Slot }): VNode {
  const { days, hrefOf, site } = useApp();
  const record = useRecord();
  const streak = useMemo(() => record && streakOf(record.outcomes, record.calendar, days.today(), slot), [record]);
  return (
    <Say
      id="result.streak"
      values={{
        slot: slotName(slot),
        days: streak ? say('result.days', { days: streak.current }) : '',
        // The statistics offer sync, and browsers keep a frame's history apart from theirs.
        link: (words) => (site.isEmbedded ? <span>{words}</span> : <a href={hrefOf({ page: 'stats' })}>{words}</a>),
      }}
    />
  );
}
