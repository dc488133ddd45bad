import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Day } from '../../formats/api.ts';
import { addDays } from '../../formats/dates.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { GAMES } from '../../games/registry.ts';
import { SLOTS, type Slot, slotId } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { isUnderWay, type Outcome } from '../../player/outcome.ts';
import { countsFor, streakOf } from '../../player/streaks.ts';
import { latestDay, today } from '../app/days.ts';
import { hrefOf, SITE } from '../app/site.ts';
import { type PlayerRecord, useRecord } from '../app/use-record.ts';
import { loadGame } from '../host/session.ts';
import { Countdown } from '../kit/countdown.tsx';
import { WeekStrip } from '../kit/day-marks.tsx';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { SaveNotice } from '../kit/save-notice.tsx';
import { Waiting } from '../kit/waiting.tsx';
import { arrivals } from '../storage/history.ts';
import { FreshInstall } from './fresh-install.tsx';
import { GameCard } from './game-card.tsx';
import './home.css';

export function HomePage(): VNode {
  const day = useObserved(latestDay);
  const shown = isRefusal(day) ? undefined : day;
  const revisions = shown?.puzzles.map(({ id, revision }) => id + revision).join();
  const loaded = useLoaded(() => Promise.all(shown?.puzzles.map(loadGame) ?? []), [revisions, useObserved(arrivals)]);
  const games = Array.isArray(loaded) ? loaded : [];
  const record = useRecord(games.filter(({ outcome }) => outcome.completed).length);
  if (!day) return <Waiting />;

  return (
    <div class="home wide">
      <header class="home-head">
        <div>
          <p class="eyebrow">{longDate(shown?.date ?? today())}</p>
          <h1>{shown && shown.date < today() ? 'The latest puzzles' : 'Today’s puzzles'}</h1>
          <p class="muted">
            <Countdown />
          </p>
        </div>
        <StreakSummary record={record} />
      </header>
      <SaveNotice />
      {isRefusal(day) && (
        <p class="notice warn" role="alert">
          {worded(day.message)} You can still practice.
        </p>
      )}
      {record && <FreshInstall outcomes={record.outcomes} />}
      {record && <Yesterday record={record} shown={shown} />}
      <div class="home-games">
        {GAMES.map(({ id }) => (
          <GameCard key={id} id={id} puzzles={shown?.puzzles ?? []} games={games} />
        ))}
      </div>
      <ul class="home-more">
        {MORE.map(([path, title, text]) => (
          <li key={path}>
            <a href={SITE.base + path}>{title}</a>
            <p class="muted">{text}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}

const MORE = [
  ['how-to-play', 'How to play', 'The rules of each game, in a minute.'],
  ['calendar', 'Past days', 'Every puzzle so far, with its solutions.'],
  ['create', 'Create a puzzle', 'Make your own and send it as a link.'],
  ['worksheets', 'Worksheets', 'Print a set for a class, with an answer key.'],
];

function StreakSummary({ record }: { readonly record?: PlayerRecord }): VNode {
  const streak = useMemo(() => record && streakOf(record.outcomes, record.calendar, today()), [record]);
  return (
    <a class="home-streak" href={hrefOf({ page: 'stats' })}>
      <span>
        <b>{streak ? (streak.current > 0 ? `${streak.current}-day streak` : 'Start a streak') : 'Your streak'}</b>
        <small class="muted">{streak?.best ? `Best: ${counted(streak.best, 'day')}` : 'Complete any puzzle'}</small>
      </span>
      <WeekStrip outcomes={record?.outcomes ?? {}} frozen={streak?.frozen ?? []} />
    </a>
  );
}

/** Yesterday's puzzles that were begun and can still count or, if that day would be missed, a way to save it. */
function Yesterday({ record, shown }: { readonly record: PlayerRecord; readonly shown?: Day }): VNode | null {
  const date = addDays(today(), -1);
  const { outcomes, calendar, isFresh } = record;
  const published = calendar.dates.includes(date) && shown?.date !== date;
  const slots = published ? SLOTS.filter((slot) => !calendar.missing[date]?.includes(slotId(slot))) : [];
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
      Yesterday’s puzzles still count today:
      {offered.map((slot) => (
        <a key={slotId(slot)} href={hrefOf({ page: 'daily', slot, date })}>
          {slotName(slot)}
        </a>
      ))}
    </p>
  );
}
