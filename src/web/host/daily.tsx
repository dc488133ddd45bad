import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { message } from '../../core/message.ts';
import { isRefusal, refuse } from '../../core/refusal.ts';
import { addDays } from '../../formats/dates.ts';
import type { AppRoute } from '../../formats/paths.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { leavesOut, type Slot } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import type { Game } from '../../player/game.ts';
import { isUnderWay, UNPLAYED } from '../../player/outcome.ts';
import type { Submission } from '../../player/report.ts';
import { useApp } from '../app/context.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { Waiting } from '../kit/waiting.tsx';
import { Bar } from './bar.tsx';
import { Host } from './host.tsx';
import { ReportLink } from './report-link.tsx';
import { useOutcomes } from './use-outcomes.ts';

/** A published puzzle. The page keeps to the day that it opened with, so that midnight never takes a game away. */
export function DailyPage({ route }: { readonly route: Extract<AppRoute, { page: 'daily' }> }): VNode {
  const { days, hrefOf } = useApp();
  const { slot } = route;
  const checked = useObserved(days.latest);
  const latest = isRefusal(checked) ? undefined : checked;
  const opened = useRef(route.date);
  opened.current ??= latest?.date;
  const date = opened.current;

  const day = useLoaded(
    async () => (date && checked && date !== latest?.date ? days.loadDay(date) : checked),
    [checked],
  );
  // A check that fails leaves the open puzzle in place.
  const shown = useRef<readonly PublishedPuzzle[]>(undefined);
  if (day && !isRefusal(day)) shown.current = day.puzzles;

  if (!date || !shown.current) return isRefusal(day) ? <Problem title={slotName(slot)} refusal={day} /> : <Waiting />;
  const siblings = shown.current.filter(({ game }) => game === slot.game);
  const puzzle = siblings.find(({ level }) => level === slot.level);
  const isPracticeOnly = latest !== undefined && leavesOut(latest, slot);
  if (!puzzle && isPracticeOnly && !route.date) return <ToPractice />;
  if (!puzzle) {
    return <Problem title={slotName(slot)} refusal={refuse('unpublished', message('host.noSuchLevel'))} />;
  }
  const age = date === (latest?.date ?? date) ? 'latest' : route.date ? 'past' : 'overtaken';
  return (
    <Daily
      date={date}
      puzzle={puzzle}
      siblings={siblings}
      age={age}
      todayHref={hrefOf(isPracticeOnly ? { page: 'home' } : { page: 'daily', slot })}
    />
  );
}

/** It goes on from the page's own address, so that an embedded page stays one. */
function ToPractice(): VNode {
  useEffect(() => location.replace(location.pathname.replace(/\/?(index\.html)?$/, '/practice') + location.search), []);
  return <Waiting />;
}

interface DailyProps {
  readonly date: string;
  readonly puzzle: PublishedPuzzle;
  /** The day's puzzles of the same game. */
  readonly siblings: readonly PublishedPuzzle[];
  /** `overtaken`: it was the latest when the page opened. */
  readonly age: 'latest' | 'overtaken' | 'past';
  /** Today's puzzle in this slot or, if the line-up has none, the home page. */
  readonly todayHref: string;
}

function Daily({ date, puzzle, siblings, age, todayHref }: DailyProps): VNode {
  const { days, hrefOf, navigation, site } = useApp();
  const dayBefore = addDays(date, -1);
  const outcomes = useOutcomes(date, dayBefore) ?? {};
  const firstRevision = useRef(puzzle.revision).current;
  const linkTo = (slot: Slot, day?: string): string => hrefOf({ page: 'daily', slot, date: day });
  const offersYesterday = date === days.today() && isUnderWay(outcomes[puzzleId(dayBefore, puzzle)]);

  const top = (game: Game): VNode => (
    <>
      <Bar
        slot={puzzle}
        caption={date === days.today() ? say('host.today') : longDate(date, { month: 'short', day: 'numeric' })}
        difficulty={puzzle.difficulty}
        tabs={siblings.map((slot) => ({
          slot,
          href: linkTo(slot, age === 'latest' ? undefined : date),
          outcome: slot.id === puzzle.id ? game.outcome : (outcomes[slot.id] ?? UNPLAYED),
        }))}
      />
      <div aria-live="polite">
        {age === 'latest' && date < days.today() && <p class="notice">{say('host.notArrived')}</p>}
        {age === 'overtaken' && (
          <p class="notice">
            {say('host.newDay')}{' '}
            {date === addDays(days.today(), -1) && isUnderWay(game.outcome) && `${say('host.stillCounts')} `}
            <a href={todayHref} onClick={navigation.followInPlace}>
              {say('host.playToday')}
            </a>
          </p>
        )}
        {[firstRevision, ...game.events.map(({ revision }) => revision)].some((seen) => seen < puzzle.revision) && (
          <p class="notice warn">
            {puzzle.note ? say('host.correctedWithNote', { note: puzzle.note }) : say('host.corrected')}{' '}
            {say('host.streakKept')}
          </p>
        )}
      </div>
    </>
  );

  const foot = (game: Game, last?: Submission): VNode => (
    <>
      {offersYesterday && <a href={linkTo(puzzle, dayBefore)}>{say('host.finishYesterday')}</a>}
      {age === 'past' && <a href={todayHref}>{say('host.todaysPuzzle')}</a>}
      <a href={hrefOf({ page: 'practice', slot: puzzle })}>{say('host.toPractice')}</a>
      <a href={`${site.base}calendar`}>{say('host.pastDays')}</a>
      <ReportLink game={game} last={last} />
    </>
  );
  return <Host puzzle={puzzle} date={date} top={top} foot={foot} />;
}
