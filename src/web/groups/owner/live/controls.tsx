import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isRefusal } from '../../../../core/refusal.ts';
import type { Task, TaskSettings } from '../../../../formats/groups.ts';
import type { Draft } from '../../../../game/fields.ts';
import { SLOTS, slotId } from '../../../../games/slots.ts';
import { slotName } from '../../../../language/names.ts';
import { say } from '../../../../language/say.ts';
import { type App, useApp } from '../../../app/context.ts';
import { slotOf } from '../../../teacher/order.ts';
import { ask, newNonce } from '../../client.ts';
import { useAction } from '../kit/use-action.tsx';

const MINUTES = [1, 2, 3, 5, 10, 15, 30];
const USUAL_MINUTES = 3;
const MINUTE_MS = 60_000;

interface Choice {
  /** A place among the teacher's own puzzles, or the ID of a slot to draw from. */
  readonly puzzle: string;
  /** 0 for no clock. */
  readonly minutes: number;
  readonly hasHints: boolean;
}

/** Start and Reveal take each other's place, so the second half of a double click must not press the other. */
function onceOnly(press: () => unknown): (event: MouseEvent) => void {
  return (event) => event.detail > 1 || press();
}

async function start(
  app: App,
  secret: string,
  drafts: readonly Draft[],
  choice: Choice,
  nonce: string,
): Promise<unknown> {
  const own: Draft | undefined = drafts[Number(choice.puzzle)];
  const puzzle = own ?? (await app.runJob('generate', { ...slotOf(choice.puzzle), seed: nonce }));
  if (isRefusal(puzzle)) return puzzle;
  const body = { puzzle, nonce, hasHints: choice.hasHints, seconds: choice.minutes * 60 || undefined };
  return ask(app, 'POST api/groups/round', { secret, body });
}

/** After the last of the teacher's own puzzles come new ones of its kind. */
function following(choice: Choice, drafts: readonly Draft[]): Choice {
  const place = Number(choice.puzzle);
  if (!drafts[place]) return choice;
  const { game, level } = drafts[place];
  return { ...choice, puzzle: drafts[place + 1] ? `${place + 1}` : slotId(slotOf(`${game}/${level}`)) };
}

interface StarterProps {
  readonly secret: string;
  readonly drafts: readonly Draft[];
  readonly isFirst: boolean;
}

export function Starter({ secret, drafts, isFirst }: StarterProps): VNode {
  const app = useApp();
  // The browser keeps an entry's state through a reload.
  const [choice, setChoice] = useState<Choice>(
    history.state?.round ?? { puzzle: drafts[0] ? '0' : slotId(SLOTS[0]), minutes: USUAL_MINUTES, hasHints: false },
  );
  const nonce = useMemo(newNonce, [choice]);
  const { run, isBusy, notice } = useAction();
  const begin = (): Promise<void> =>
    run(
      () => start(app, secret, drafts, choice, nonce),
      () => history.replaceState({ round: following(choice, drafts) }, ''),
    );
  return (
    <div class="slide-controls row">
      {notice}
      <select
        aria-label={say('owner.live.puzzle')}
        value={choice.puzzle}
        onInput={(event) => setChoice({ ...choice, puzzle: event.currentTarget.value })}
      >
        {drafts.map((_, place) => (
          <option key={place} value={place}>
            {say('classroom.position', { number: place + 1, total: drafts.length })}
          </option>
        ))}
        <optgroup label={say('classroom.draw')}>
          {SLOTS.map((slot) => (
            <option key={slotId(slot)} value={slotId(slot)}>
              {slotName(slot)}
            </option>
          ))}
        </optgroup>
      </select>
      <select
        aria-label={say('owner.live.clock')}
        value={choice.minutes}
        onInput={(event) => setChoice({ ...choice, minutes: Number(event.currentTarget.value) })}
      >
        {MINUTES.map((minutes) => (
          <option key={minutes} value={minutes}>
            {say('owner.live.minutes', { minutes })}
          </option>
        ))}
        <option value={0}>{say('owner.live.noClock')}</option>
      </select>
      <label>
        <input
          type="checkbox"
          checked={choice.hasHints}
          onInput={(event) => setChoice({ ...choice, hasHints: event.currentTarget.checked })}
        />{' '}
        {say('owner.task.hints')}
      </label>
      <button type="button" class="button primary" aria-disabled={isBusy} onClick={onceOnly(begin)}>
        {isFirst ? say('owner.live.start') : say('owner.live.startNext')}
      </button>
    </div>
  );
}

interface RoundControlsProps {
  readonly secret: string;
  readonly task: Task;
  readonly clockOffset: number;
}

export function RoundControls({ secret, task: { id: task, due }, clockOffset }: RoundControlsProps): VNode {
  const app = useApp();
  const { run, isBusy, notice } = useAction();
  const change = (body: Partial<TaskSettings>): Promise<void> =>
    run(() => ask(app, 'PATCH api/groups/tasks/:task', { secret, task, body }));
  const extend = (from: string): Promise<void> =>
    change({ due: new Date(Math.max(Date.parse(from), Date.now() + clockOffset) + MINUTE_MS).toISOString() });
  return (
    <div class="slide-controls row">
      {notice}
      <button
        type="button"
        class="button primary"
        aria-disabled={isBusy}
        onClick={onceOnly(() => change({ isRevealed: true }))}
      >
        {say('owner.live.reveal')}
      </button>
      {due && (
        <button type="button" class="button" aria-disabled={isBusy} onClick={() => extend(due)}>
          {say('owner.live.extend')}
        </button>
      )}
    </div>
  );
}
