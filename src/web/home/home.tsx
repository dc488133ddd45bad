import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Day } from '../../formats/api.ts';
import { addDays } from '../../formats/dates.ts';
import { publishedOn, slotsNamed } from '../../formats/lineup.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { GAMES } from '../../games/registry.ts';
import { SLOTS, type Slot, slotId } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { isOver } from '../../player/game.ts';
import { isUnderWay, type Outcome } from '../../player/outcome.ts';
import { countsFor, streakOf } from '../../player/streaks.ts';
import { useApp } from '../app/context.ts';
import { SEATS_KEY } from '../groups/resume.ts';
import { type PlayerRecord, useRecord } from '../history/use-record.ts';
import { loadGame } from '../host/session.ts';
import { Countdown } from '../kit/countdown.tsx';
import { WeekStrip } from '../kit/day-marks.tsx';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { SaveNotice } from '../kit/save-notice.tsx';
import { Waiting } from '../kit/waiting.tsx';
import { inColumns } from './columns.ts';
import { FreshInstall } from './fresh-install.tsx';
import { GameCard } from './game-card.tsx';
import './home.css';

export function HomePage(): VNode {
  const app = useApp();
  const day = useObserved(app.days.latest);
  const shown = isRefusal(day) ? undefined : day;
  const revisions = shown?.puzzles.map(({ id, revision }) => id + revision).join();
  const loaded = useLoaded(
    () => Promise.all(shown?.puzzles.map((puzzle) => loadGame(app, puzzle)) ?? []),
    [revisions, useObserved(app.history.arrivals)],
  );
  const games = Array.isArray(loaded) ? loaded : [];
  const record = useRecord(games.filter(({ outcome }) => outcome.completed).length);
  const hasResult = games.some((game) => game.outcome.completed || (game.outcome.played && isOver(game)));
  const ending = useLoaded(async () => (hasResult ? import('./your-day.tsx') : undefined), [hasResult]);
  const isMember = app.site.hasGroups && app.storage.texts.read(SEATS_KEY) !== undefined;
  const forMember = useLoaded(
    async () => (isMember ? import('../groups/member/pages/home.tsx') : undefined),
    [isMember],
  );
  const groups = isRefusal(forMember) ? undefined : forMember;
  if (!day) return <Waiting />;
  const puzzles = shown?.puzzles ?? [];
  // With no word of the line-up, every game is offered for practice.
  const daily = [...(shown?.lineup ? slotsNamed(shown.lineup) : SLOTS), ...puzzles];
  const offered = GAMES.map(({ id }) => id).filter((id) => daily.some(({ game }) => game === id));

  return (
    <div class="home wide">
      <header class="home-head">
        <div>
          <p class="eyebrow">{longDate(shown?.date ?? app.days.today())}</p>
          <h1>{shown && shown.date < app.days.today() ? say('home.latest') : say('home.today')}</h1>
          <p class="muted">
            <Countdown />
          </p>
        </div>
        <StreakSummary record={record} />
      </header>
      <SaveNotice />
      {isRefusal(day) && (
        <p class="notice warn" role="alert">
          {worded(day.message)} {say('home.stillPractice')}
        </p>
      )}
      {groups && <groups.HomeTasks />}
      {shown && ending && !isRefusal(ending) && <ending.YourDay date={shown.date} games={games} />}
      {record && <FreshInstall outcomes={record.outcomes} />}
      {record && <Yesterday record={record} shown={shown} />}
      <div class="home-games">
        {inColumns(offered, puzzles).map((column) => (
          <div key={column[0]} class="home-column">
            {column.map((id) => (
              <GameCard key={id} id={id} puzzles={puzzles} games={games} />
            ))}
          </div>
        ))}
      </div>
      {groups && <groups.HomeLeagues />}
      <ul class="home-more">
        {[...MORE, ...(app.site.hasGroups ? [GROUPS] : [])].map(([path, title, text]) => (
          <li key={path}>
            <a href={app.site.base + path}>{say(title)}</a>
            <p class="muted">{say(text)}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}

const MORE = [
  ['how-to-play', 'home.guide', 'home.guideAbout'],
  ['calendar', 'home.calendar', 'home.calendarAbout'],
  ['create', 'home.create', 'home.createAbout'],
  ['worksheets', 'home.worksheets', 'home.worksheetsAbout'],
] as const;
const GROUPS = ['join', 'home.groups', 'home.groupsAbout'] as const;

function StreakSummary({ record }: { readonly record?: PlayerRecord }): VNode {
  const { days, hrefOf } = useApp();
  const streak = useMemo(() => record && streakOf(record.outcomes, record.calendar, days.today()), [record]);
  return (
    <a class="home-streak" href={hrefOf({ page: 'stats' })}>
      <span>
        <b>
          {streak
            ? streak.current > 0
              ? say('home.streak', { days: streak.current })
              : say('home.startStreak')
            : say('home.yourStreak')}
        </b>
        <small class="muted">{streak?.best ? say('home.best', { days: streak.best }) : say('home.completeAny')}</small>
      </span>
      <WeekStrip outcomes={record?.outcomes ?? {}} frozen={streak?.frozen ?? []} />
    </a>
  );
}

/** Yesterday's puzzles that were begun and can still count or, if that day would be missed, a way to save it. */
function Yesterday({ record, shown }: { readonly record: PlayerRecord; readonly shown?: Day }): VNode | null {
  const { days, hrefOf } = useApp();
  const date = addDays(days.today(), -1);
  const { outcomes, calendar, isFresh } = record;
  const published = calendar.dates.includes(date) && shown?.date !== date;
  const slots = published ? slotsNamed(publishedOn(calendar, date)) : [];
  const outcomeOf = (slot: Slot): Outcome | undefined => outcomes[puzzleId(date, slot)];
  const begun = slots.filter((slot) => isUnderWay(outcomeOf(slot)));
  const isAtRisk =
    !slots.some((slot) => countsFor(date, outcomeOf(slot))) && Object.keys(outcomes).some((id) => id < date);
  const untouched = slots.filter((slot) => !outcomeOf(slot));
  const oneOfEachGame = GAMES.flatMap(({ id }) => untouched.find(({ game }) => game === id) ?? []);
  const offered = begun.length > 0 ? begun : isAtRisk && isFresh ? oneOfEachGame : [];

  if (offered.length === 0) return null;
  return (
    <p class="home-yesterday notice row">
      {say('home.yesterday')}
      {offered.map((slot) => (
        <a key={slotId(slot)} href={hrefOf({ page: 'daily', slot, date })}>
          {slotName(slot)}
        </a>
      ))}
    </p>
  );
}
