import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { groupBy } from '../../core/lists.ts';
import type { GameId } from '../../games/registry.ts';
import { type Slot, slotId } from '../../games/slots.ts';
import { gameName, levelName, slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import type { Outcomes } from '../../player/outcome.ts';
import { outcomesIn, slotsOnRecord } from '../../player/statistics.ts';
import { type Streak, streakOf } from '../../player/streaks.ts';
import { CARDS } from '../../ui/registry.ts';
import { useApp } from '../app/context.ts';
import { CountingPanel } from '../audience/switch.tsx';
import { type PlayerRecord, useRecord } from '../history/use-record.ts';
import { useObserved } from '../kit/hooks.ts';
import { SaveNotice } from '../kit/save-notice.tsx';
import { BarChart, Figures } from './charts.tsx';
import { FilePanel } from './file-panel.tsx';
import { PlayCalendar } from './play-calendar.tsx';
import { SYNC_FRAGMENT, SyncPanel } from './sync-panel.tsx';
import './stats.css';

export function StatsPage(): VNode {
  const { days, site } = useApp();
  const isDayKnown = useObserved(days.latest) !== undefined;
  const record = useRecord();
  const [invitation] = useState(location.hash.startsWith(SYNC_FRAGMENT) ? location.hash : undefined);
  useLayoutEffect(() => {
    // The code is a secret, so it leaves the address bar.
    if (invitation) history.replaceState(null, '', location.pathname);
  }, []);
  const keeping = (
    <div key="keeping" class="stats-pair">
      {!site.isStatic && <SyncPanel invitation={invitation} />}
      <FilePanel />
      {site.countsAudience && <CountingPanel />}
    </div>
  );
  const statistics = useMemo(() => record && <Statistics record={record} />, [record]);
  const isReady = isDayKnown && record;
  return (
    <div class="wide">
      <h1>{say('title.stats')}</h1>
      <SaveNotice />
      {invitation && keeping}
      {isReady && statistics}
      {isReady && !invitation && keeping}
    </div>
  );
}

function Statistics({ record }: { readonly record: PlayerRecord }): VNode {
  const { days } = useApp();
  const { outcomes, calendar } = record;
  const slots = slotsOnRecord(outcomes, calendar, days.today());
  const overall = streakOf(outcomes, calendar, days.today());
  return (
    <>
      <div class="stats-pair">
        <section class="card stack" aria-labelledby="streaks-title">
          <h2 id="streaks-title">{say('stats.streaks')}</h2>
          <Figures
            rows={[
              [say('stats.currentStreak'), overall.current],
              [say('stats.bestStreak'), overall.best],
            ]}
          />
          <p class="muted">
            {overall.daysToFreeze === 0
              ? say('stats.freezeHeld')
              : say('stats.freezeSpent', { days: overall.daysToFreeze })}
          </p>
          <table class="stats-streaks">
            <thead>
              <tr>
                {[say('stats.puzzle'), say('stats.streak'), say('stats.best'), say('stats.freeze')].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {slots.map((slot) => (
                <StreakRow
                  key={slotId(slot)}
                  name={slotName(slot)}
                  {...streakOf(outcomes, calendar, days.today(), slot)}
                />
              ))}
            </tbody>
          </table>
        </section>
        <PlayCalendar outcomes={outcomes} frozen={overall.frozen} />
      </div>
      <div class="stats-games">
        {[...groupBy(slots, ({ game }) => game)].map(([id, levels]) => (
          <GameStatistics key={id} game={id} levels={levels} outcomes={outcomes} />
        ))}
      </div>
    </>
  );
}

function StreakRow({ name, current, best, daysToFreeze }: Streak & { readonly name: string }): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{current}</td>
      <td>{best}</td>
      <td>{daysToFreeze === 0 ? say('stats.held') : say('stats.freezeIn', { days: daysToFreeze })}</td>
    </tr>
  );
}

interface GameStatisticsProps {
  readonly game: GameId;
  readonly levels: readonly Slot[];
  readonly outcomes: Outcomes;
}

function GameStatistics({ game, levels, outcomes }: GameStatisticsProps): VNode {
  const name = gameName({ game });
  const [chosen, setChosen] = useState('');
  const slots = levels.filter(({ level }) => [level, ''].includes(chosen));
  const played = outcomesIn(outcomes, slots);
  const { figures, chart } = CARDS.of(game);
  return (
    <section class="stats-game card stack" data-game={game} aria-label={name}>
      <div class="row">
        <h2>{name}</h2>
        {levels.length > 1 && (
          <select
            aria-label={say('stats.level', { game: name })}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">{say('stats.allLevels')}</option>
            {levels.map(({ level }) => (
              <option key={level} value={level}>
                {levelName({ game, level })}
              </option>
            ))}
          </select>
        )}
      </div>
      <Figures
        rows={[
          [say('stats.played'), played.length],
          [say('stats.completed'), played.filter(({ completed }) => completed).length],
          ...figures(played),
        ]}
      />
      {played.length > 0 ? <BarChart {...chart(played)} /> : <p class="muted">{say('stats.nonePlayed')}</p>}
    </section>
  );
}
