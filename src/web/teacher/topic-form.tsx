import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CONCEPTS, impliedNeeds, isOperator, NAMED_TOPICS, TOPIC_IDS } from '../../games/kit/topic.ts';
import { type Slot, slotId } from '../../games/slots.ts';
import { skillLabel, topicLabel } from '../../games/teaching.ts';
import { slotName } from '../../language/names.ts';
import { notated } from '../../language/notation.ts';
import { say, worded } from '../../language/say.ts';
import type { Operator } from '../../math/expression.ts';
import { OPERATORS } from '../../math/operators.ts';
import { MAX_SHEET_PUZZLES, USUAL_SHEET_PUZZLES } from '../../ui/worksheet/limits.ts';
import { chosenOperators, NO_NEED, namedTopic, operatorsOf, RANGES, slotOf, slotsOffered } from './order.ts';

const SWITCHES = { noNegatives: 'topic.noNegatives', noFractions: 'topic.noFractions' } as const;

interface TopicFormProps {
  /** The values that it starts with. */
  readonly initial: URLSearchParams;
  /** Whether there are puzzles already. */
  readonly replaces: boolean;
  readonly onSubmit: (form: URLSearchParams) => void;
}

export function TopicForm({ initial, replaces, onSubmit }: TopicFormProps): VNode {
  const [topic, setTopic] = useState(namedTopic(initial.get('topic')));
  // Until a game is picked, each topic brings its own best one.
  const [picked, setPicked] = useState(initial.get('slot'));
  const slot = slotOf(picked, topic);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget as HTMLFormElement)] as [string, string][];
    onSubmit(new URLSearchParams(entries.filter(([, value]) => value !== '')));
  };
  return (
    <form class="card topic-form" onSubmit={submit}>
      <fieldset class="topic-names">
        <legend>{say('topic.topic')}</legend>
        {[...TOPIC_IDS, undefined].map((id) => (
          <label key={id}>
            <input type="radio" name="topic" value={id ?? ''} checked={id === topic} onInput={() => setTopic(id)} />
            {id ? worded(topicLabel(id)) : say('topic.own')}
          </label>
        ))}
      </fieldset>
      <label class="field">
        <span>{say('teacher.game')}</span>
        <select name="slot" value={slotId(slot)} onInput={(event) => setPicked(event.currentTarget.value)}>
          {slotsOffered(topic).map((option) => (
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
      {!topic && <OwnTopic initial={initial} slot={slot} />}
      {Object.entries(RANGES).map(([name, { label, from, to }]) => {
        const usual = topic && NAMED_TOPICS[topic][name as keyof typeof RANGES];
        // A range that was typed for one topic is not carried into the next.
        const kept = topic === namedTopic(initial.get('topic')) ? initial : undefined;
        return (
          <fieldset key={`${name} ${topic}`} class="topic-range">
            <legend>{say(label)}</legend>
            <input
              name={`${name}From`}
              type="number"
              aria-label={say(from)}
              placeholder={say('topic.any')}
              defaultValue={kept?.get(`${name}From`) ?? usual?.from ?? ''}
            />
            {say('topic.between')}
            <input
              name={`${name}To`}
              type="number"
              aria-label={say(to)}
              placeholder={say('topic.any')}
              defaultValue={kept?.get(`${name}To`) ?? usual?.to ?? ''}
            />
          </fieldset>
        );
      })}
      <button type="submit" class="button primary">
        {replaces ? say('topic.makeNew') : say('topic.make')}
      </button>
    </form>
  );
}

function OwnTopic({ initial, slot }: { readonly initial: URLSearchParams; readonly slot: Slot }): VNode {
  const wasChosen = chosenOperators(initial);
  const [unticked, setUnticked] = useState(() =>
    operatorsOf(slotOf(initial.get('slot'))).filter((operator) => wasChosen && !wasChosen.includes(operator)),
  );
  const [need, setNeed] = useState(initial.get('needs') ?? impliedNeeds(wasChosen)[0] ?? NO_NEED);
  const offered = operatorsOf(slot);
  const ticked = offered.filter((operator) => !unticked.includes(operator));
  const toggle = (operator: Operator, isOn: boolean): void => {
    const off = isOn ? unticked.filter((other) => other !== operator) : [...unticked, operator];
    setUnticked(off);
    if (need !== NO_NEED && !isOperator(need)) return;
    setNeed(impliedNeeds(offered.filter((other) => !off.includes(other)))[0] ?? NO_NEED);
  };
  const needs = [...ticked, ...CONCEPTS];
  return (
    <>
      <fieldset class="topic-choices">
        <legend>{say('topic.operators')}</legend>
        {offered.map((operator) => (
          <label key={operator}>
            <input
              type="checkbox"
              name={operator}
              checked={ticked.includes(operator)}
              onInput={(event) => toggle(operator, event.currentTarget.checked)}
            />
            <span aria-hidden="true">{notated(OPERATORS[operator].symbol)}</span>
            <span class="visually-hidden">{say('topic.operator', { operator })}</span>
          </label>
        ))}
      </fieldset>
      <label class="field">
        <span>{say('topic.needs')}</span>
        <select
          name="needs"
          value={needs.find((skill) => skill === need) ?? NO_NEED}
          onInput={(event) => setNeed(event.currentTarget.value)}
        >
          <option value={NO_NEED}>{say('topic.noNeed')}</option>
          {needs.map((skill) => (
            <option key={skill} value={skill}>
              {worded(skillLabel(skill))}
            </option>
          ))}
        </select>
      </label>
      <fieldset class="topic-choices topic-switches">
        <legend>{say('topic.onTheWay')}</legend>
        {Object.entries(SWITCHES).map(([name, label]) => (
          <label key={name}>
            <input type="checkbox" name={name} defaultChecked={initial.has(name)} /> {say(label)}
          </label>
        ))}
      </fieldset>
    </>
  );
}
