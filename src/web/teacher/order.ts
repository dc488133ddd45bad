import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { Filters, Range, Topic, TopicId } from '../../game/workshop.ts';
import { TOPIC_IDS, topicOf } from '../../games/kit/topic.ts';
import { SLOTS, type Slot, slotId } from '../../games/slots.ts';
import { isSkill, slotsTeaching } from '../../games/teaching.ts';
import type { Series } from '../../jobs/series.ts';
import type { Operator } from '../../math/expression.ts';
import { PRESENTERS } from '../../ui/registry.ts';

/* The worksheet form's values, which its address also holds, and what they ask for. */

export const RANGES = {
  numbers: { label: 'topic.numbers', from: 'topic.numbersFrom', to: 'topic.numbersTo' },
  targets: { label: 'topic.targets', from: 'topic.targetsFrom', to: 'topic.targetsTo' },
} as const;

export const NO_NEED = 'nothing';

export function operatorsOf({ game, level }: Slot): readonly Operator[] {
  return PRESENTERS.of(game).operators(level);
}

export function namedTopic(id: string | null): TopicId | undefined {
  return TOPIC_IDS.find((known) => known === id);
}

export function slotsOffered(topic?: TopicId): readonly Slot[] {
  return topic ? slotsTeaching(topic) : SLOTS;
}

export function slotOf(id: string | null, topic?: TopicId): Slot {
  const offered = slotsOffered(topic);
  return offered.find((slot) => slotId(slot) === id) ?? offered[0];
}

/** The operators that a filled form narrows the game to, if it does. */
export function chosenOperators(form: URLSearchParams): Operator[] | undefined {
  const offered = operatorsOf(slotOf(form.get('slot')));
  const chosen = offered.filter((operator) => form.has(operator));
  return form.has('slot') && !form.has('topic') && chosen.length < offered.length ? chosen : undefined;
}

function readFilters(form: URLSearchParams): Filters | Refusal {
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
  const need = form.get('needs') ?? '';
  return {
    topic: namedTopic(form.get('topic')),
    operators,
    needs: isSkill(need) ? [need] : operators && need === NO_NEED ? [] : undefined,
    ...ranges,
    noNegatives: form.has('noNegatives'),
    noFractions: form.has('noFractions'),
  };
}

/** Reads a form that has passed the browser's own checks. */
export function readOrder(form: URLSearchParams): Omit<Series, 'seed'> | Refusal {
  const filters = readFilters(form);
  if (isRefusal(filters)) return filters;
  return { ...slotOf(form.get('slot'), filters.topic), count: Number(form.get('count')), filters };
}

export function topicIn(form: URLSearchParams): Topic | undefined {
  const filters = readFilters(form);
  return isRefusal(filters) ? undefined : topicOf(filters);
}
