import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Refusal, refuse } from '../../core/refusal.ts';
import type { Range } from '../../game/workshop.ts';
import type { Slot } from '../../games/slots.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { OPERATOR_SETS } from '../../games/tiles/rules/board.ts';
import type { Series } from '../../jobs/series.ts';
import { slotName } from '../../language/names.ts';
import type { Operator } from '../../math/expression.ts';
import { OPERATORS } from '../../math/operators.ts';
import { MAX_SHEET_PUZZLES, USUAL_SHEET_PUZZLES } from '../../ui/worksheet/limits.ts';

const RANGES = { numbers: 'Numbers given', targets: 'Targets' };
const SWITCHES = { noNegatives: 'No negative steps', noFractions: 'No fractional steps' };

function operatorsOf({ game, level }: Slot): readonly Operator[] {
  if (game === 'blanks') return [...OPERATOR_SETS.basic, 'power', 'root'];
  return OPERATOR_SETS[level === 'impossible' ? 'all' : 'basic'];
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
  if (operators?.length === 0) return refuse('filters', 'Choose at least one operator.');
  const ranges: Record<string, Range> = {};
  for (const [name, label] of Object.entries(RANGES)) {
    const [from, to] = [form.get(`${name}From`), form.get(`${name}To`)];
    if (!from && !to) continue;
    if (!from || !to) return refuse('filters', `${label}: fill in both ends of the range, or neither.`);
    if (Number(from) > Number(to)) return refuse('filters', `${label}: put the lower number first.`);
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
        <span>Game</span>
        <select name="slot" value={slotId(slot)} onInput={(event) => setSlot(slotOf(event.currentTarget.value))}>
          {SLOTS.map((option) => (
            <option key={slotId(option)} value={slotId(option)}>
              {slotName(option)}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>How many puzzles</span>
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
        <legend>Operators</legend>
        {operatorsOf(slot).map((operator) => (
          <label key={operator}>
            <input
              type="checkbox"
              name={operator}
              defaultChecked={wasChosen.includes(operator) || !wasOffered.includes(operator)}
            />
            <span aria-hidden="true">{OPERATORS[operator].symbol}</span>
            <span class="visually-hidden">{operator}</span>
          </label>
        ))}
      </fieldset>
      <fieldset class="topic-choices">
        <legend>On the way</legend>
        {Object.entries(SWITCHES).map(([name, label]) => (
          <label key={name}>
            <input type="checkbox" name={name} defaultChecked={initial.has(name)} /> {label}
          </label>
        ))}
      </fieldset>
      {Object.entries(RANGES).map(([name, label]) => (
        <fieldset key={name} class="topic-range">
          <legend>{label}</legend>
          <input
            name={`${name}From`}
            type="number"
            aria-label={`${label} from`}
            placeholder="any"
            defaultValue={initial.get(`${name}From`) ?? ''}
          />
          to
          <input
            name={`${name}To`}
            type="number"
            aria-label={`${label} to`}
            placeholder="any"
            defaultValue={initial.get(`${name}To`) ?? ''}
          />
        </fieldset>
      ))}
      <button type="submit" class="button primary">
        {replaces ? 'Make new puzzles' : 'Make puzzles'}
      </button>
    </form>
  );
}
