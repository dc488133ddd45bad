import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';
import type { Range } from '../../game/workshop.ts';
import type { Slot } from '../../games/slots.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import type { Series } from '../../jobs/series.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import type { Operator } from '../../math/expression.ts';
import { OPERATORS } from '../../math/operators.ts';
import { PRESENTERS } from '../../ui/registry.ts';
import { MAX_SHEET_PUZZLES, USUAL_SHEET_PUZZLES } from '../../ui/worksheet/limits.ts';

const RANGES = {
  numbers: { label: 'topic.numbers', from: 'topic.numbersFrom', to: 'topic.numbersTo' },
  targets: { label: 'topic.targets', from: 'topic.targetsFrom', to: 'topic.targetsTo' },
} as const;
const SWITCHES = { noNegatives: 'topic.noNegatives', noFractions: 'topic.noFractions' } as const;

function operatorsOf({ game, level }: Slot): readonly Operator[] {
  return PRESENTERS.of(game).operators(level);
}

function slotOf(id: string | null): Slot {
  return SLOTS.find((slot) => slotId(slot) === id) ?? SLOTS[0];
}

/** The operators that a filled form narrows the game to, if it does. */
function chosenOperators(form: URLSearchParams): Operator[] | undefined {
  const offered = operatorsOf(slotOf(form.get('slot')));
  const chosen = offered.filter((operator) => form.has(operator));
  return form.has('slot') && chosen.length < offered.length ? chosen : undefined;
}

/** Reads a form that has passed the browser's own checks. */
export function readOrder(form: URLSearchParams): Omit<Series, 'seed'> | Refusal {
  const operators = chosenOperators(form);
  if (operators?.length === 0) return refuse('filters', message('topic.noOperator'));
  const ranges: Record<string, Range> = {};
  for (const [name, { label }] of Object.entries(RANGES)) {
    const [from, to] = [form.get(`${name}From`), form.get(`${name}To`)];
    if (!from && !to) continue;
    if (!from || !to) return refuse('filters', message('topic.halfRange', { label: message(label) }));
    if (Number(from) > Number(to)) return refuse('filters', message('topic.reversedRange', { label: message(label) }));
    ranges[name] = { from: Number(from), to: Number(to) };
  }
  return {
    ...slotOf(form.get('slot')),
    count: Number(form.get('count')),
    filters: { operators, ...ranges, noNegatives: form.has('noNegatives'), noFractions: form.has('noFractions') },
  };
}

interface TopicFormProps {
  /** The values that it starts with. */
  readonly initial: URLSearchParams;
  /** Whether there are puzzles already. */
  readonly replaces: boolean;
  readonly onSubmit: (form: URLSearchParams) => void;
}

export function TopicForm({ initial, replaces, onSubmit }: TopicFormProps): VNode {
  const [slot, setSlot] = useState(slotOf(initial.get('slot')));
  const wasOffered = operatorsOf(slotOf(initial.get('slot')));
  const wasChosen = chosenOperators(initial) ?? wasOffered;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget as HTMLFormElement)] as [string, string][];
    onSubmit(new URLSearchParams(entries.filter(([, value]) => value !== '')));
  };
  return (
    <form class="card topic-form" onSubmit={submit}>
      <label class="field">
        <span>{say('teacher.game')}</span>
        <select name="slot" value={slotId(slot)} onInput={(event) => setSlot(slotOf(event.currentTarget.value))}>
          {SLOTS.map((option) => (
            <option key={slotId(option)} value={slotId(option)}>
              {slotName(option)}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>{say('topic.count')}</span>
        <input
          name="count"
          type="number"
          required
          min={1}
          max={MAX_SHEET_PUZZLES}
          defaultValue={initial.get('count') ?? USUAL_SHEET_PUZZLES}
        />
      </label>
      <fieldset class="topic-choices">
        <legend>{say('topic.operators')}</legend>
        {operatorsOf(slot).map((operator) => (
          <label key={operator}>
            <input
              type="checkbox"
              name={operator}
              defaultChecked={wasChosen.includes(operator) || !wasOffered.includes(operator)}
            />
            <span aria-hidden="true">{OPERATORS[operator].symbol}</span>
            <span class="visually-hidden">{say('topic.operator', { operator })}</span>
          </label>
        ))}
      </fieldset>
      <fieldset class="topic-choices">
        <legend>{say('topic.onTheWay')}</legend>
        {Object.entries(SWITCHES).map(([name, label]) => (
          <label key={name}>
            <input type="checkbox" name={name} defaultChecked={initial.has(name)} /> {say(label)}
          </label>
        ))}
      </fieldset>
      {Object.entries(RANGES).map(([name, { label, from, to }]) => (
        <fieldset key={name} class="topic-range">
          <legend>{say(label)}</legend>
          <input
            name={`${name}From`}
            type="number"
            aria-label={say(from)}
            placeholder={say('topic.any')}
            defaultValue={initial.get(`${name}From`) ?? ''}
          />
          {say('topic.between')}
          <input
            name={`${name}To`}
            type="number"
            aria-label={say(to)}
            placeholder={say('topic.any')}
            defaultValue={initial.get(`${name}To`) ?? ''}
          />
        </fieldset>
      ))}
      <button type="submit" class="button primary">
        {replaces ? say('topic.makeNew') : say('topic.make')}
      </button>
    </form>
  );
}
