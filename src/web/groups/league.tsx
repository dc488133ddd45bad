import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Standing } from '../../formats/events.ts';
import type { League as Standings } from '../../formats/groups.ts';
import { slotsNamed } from '../../formats/lineup.ts';
import { slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { grouped } from '../../language/numbers.ts';
import { say, worded } from '../../language/say.ts';
import { useApp } from '../app/context.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { ask } from './client.ts';
import './league.css';

/** A longer table shows these first rows, and the reader's own. */
const MAX_ROWS_AT_FIRST = 10;

interface LeagueProps {
  /** An owner's key or a member's token. */
  readonly secret: string;
  /** The member who is reading. */
  readonly member?: string;
  /** The table is fetched again when this changes, and with each check of the day. */
  readonly version?: unknown;
}

/** How far each member has come in the daily puzzles. It shows no move. */
export function League({ secret, member, version }: LeagueProps): VNode | undefined {
  const app = useApp();
  const league = useLoaded(
    () => ask(app, 'GET api/groups/league', { secret }),
    [secret, version, useObserved(app.days.latest)],
  );
  const [isWeek, setWeek] = useState(false);
  const [isWhole, setWhole] = useState(false);
  if (!league) return undefined;
  if (isRefusal(league)) return <p class="muted">{worded(league.message)}</p>;
  const all: readonly Row[] = isWeek ? league.week : league.today;
  const rows = all.filter(({ id }, place) => isWhole || place < MAX_ROWS_AT_FIRST || id === member);
  return (
    <div class="league stack">
      <div class="row">
        {[false, true].map((week) => (
          <button
            key={week}
            type="button"
            class={week === isWeek ? 'button small primary' : 'button small'}
            aria-pressed={week === isWeek}
            onClick={() => setWeek(week)}
          >
            {week ? say('league.week') : say('league.today')}
          </button>
        ))}
      </div>
      <table aria-label={isWeek ? say('league.weekTable') : say('league.todayTable')}>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{say('league.rank')}</span>
            </th>
            <th scope="col">{say('league.member')}</th>
            <th scope="col">{say('league.completed')}</th>
            <th scope="col">{say('league.points')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <LeagueRow key={row.id} row={row} isOwn={row.id === member} />
          ))}
        </tbody>
      </table>
      {rows.length < all.length && (
        <button type="button" class="button small" onClick={() => setWhole(true)}>
          {say('league.showAll', { count: all.length })}
        </button>
      )}
      <p class="muted league-rule">{say('league.rule')}</p>
    </div>
  );
}

type Row = Standings['today' | 'week'][number];

function LeagueRow({ row, isOwn }: { readonly row: Row; readonly isOwn: boolean }): VNode {
  return (
    <tr aria-current={isOwn || undefined}>
      <td>{row.points + row.completed > 0 ? grouped(row.rank) : '–'}</td>
      <th scope="row">
        <bdi>{row.nickname}</bdi> {isOwn && <span class="badge">{say('league.you')}</span>}
        <ul>
          {'slots' in row
            ? slotsNamed(Object.keys(row.slots)).map((slot) => (
                <li key={slotId(slot)}>{standingIn(slotName(slot), row.slots[slotId(slot)])}</li>
              ))
            : row.days > 0 && <li>{say('league.days', { days: row.days })}</li>}
          {row.hints > 0 && <li>{say('result.hints', { hints: row.hints })}</li>}
        </ul>
      </th>
      <td>{grouped(row.completed)}</td>
      <td>{grouped(row.points)}</td>
    </tr>
  );
}

function standingIn(slot: string, { completed, progress }: Standing): string {
  return completed
    ? say('league.slotCompleted', { slot })
    : say('league.slotBegun', { slot, percent: Math.round(progress * 100) });
}
