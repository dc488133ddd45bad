import { joined, listed, type Message, message, type Text } from '../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { Filters, Skill, Topic, TopicId } from '../game/workshop.ts';
import { slotLabel } from '../language/names.ts';
import { Binding, OPERATORS } from '../math/operators.ts';
import { allows, CONCEPTS, isOperator, parseOperators, TOPIC_IDS, topicOf } from './kit/topic.ts';
import { slotNamed } from './parts.ts';
import { GAMES, gameOf } from './registry.ts';
import { type Slot, slotId, slotsOf } from './slots.ts';

const NAMES = {
  'bonds-10': message('topic.name.bonds', { total: 10 }),
  'bonds-20': message('topic.name.bonds', { total: 20 }),
  'times-tables': message('topic.name.timesTables'),
  'order-of-operations': message('topic.name.precedence'),
  negatives: message('topic.name.negatives'),
  fractions: message('topic.name.fractions'),
  decimals: message('topic.name.decimals'),
  powers: message('topic.name.powers'),
  roots: message('topic.name.roots'),
};

/** The named topic that is about each skill which not every level has. */
const TOPIC_OF_SKILL: Partial<Record<Skill, TopicId>> = {
  precedence: 'order-of-operations',
  negatives: 'negatives',
  fractions: 'fractions',
  decimals: 'decimals',
  power: 'powers',
  root: 'roots',
};

export function topicLabel(id: TopicId): Message {
  return NAMES[id];
}

export function skillLabel(skill: Skill): Text {
  return isOperator(skill) ? OPERATORS[skill].symbol : topicLabel(TOPIC_OF_SKILL[skill] as TopicId);
}

/** By its ID or its English name, however that is spaced: `bonds-10`, `Number bonds to 10`. */
export function topicNamed(typed: string): TopicId | Refusal {
  const bare = (name: string): string => name.toLowerCase().replace(/numbers?|\bto\b|square|[\W_]|s(?![a-z])/g, '');
  const id = TOPIC_IDS.find((known) => bare(known) === bare(typed));
  return id ?? refuse('topic', message('topic.unknown', { typed, topics: listed(TOPIC_IDS, 'or') }));
}

function topicsOf({ game, level }: Slot): readonly TopicId[] {
  return gameOf(game).levels.find(({ id }) => id === level)?.teaches ?? [];
}

/** The best comes first: a level of the game that teaches the most topics. */
export function slotsTeaching(topic: TopicId): Slot[] {
  const breadth = (slots: readonly Slot[]): number => new Set(slots.flatMap(topicsOf)).size;
  return GAMES.map(({ id }) => slotsOf(id))
    .sort((a, b) => breadth(b) - breadth(a))
    .flat()
    .filter((slot) => topicsOf(slot).includes(topic));
}

/** The first of these slots that is known to teach what the filters ask for, or else just the first. */
function bestSlot(slots: readonly Slot[], filters: Filters): Slot {
  const wanted = filters.topic ? [filters.topic] : (topicOf(filters)?.needs ?? []).map((need) => TOPIC_OF_SKILL[need]);
  return slots.find((slot) => wanted.every((id) => !id || topicsOf(slot).includes(id))) ?? slots[0];
}

/** The game and level that were typed, with the best for the topic in place of either that was not. */
export function slotFor(game: string | undefined, level: string | undefined, filters: Filters): Slot | Refusal {
  if (game === undefined) {
    if (!filters.topic)
      return refuse(
        'game',
        message('topic.noGame', {
          games: listed(
            GAMES.map(({ id }) => id),
            'or',
          ),
        }),
      );
    const able = slotsTeaching(filters.topic);
    return able.find((slot) => slot.level === level?.toLowerCase()) ?? slotFor(able[0].game, level, filters);
  }
  const named = slotNamed(game, level);
  return isRefusal(named) || level !== undefined ? named : bestSlot(slotsOf(named.game), filters);
}

/** Why no puzzle need be looked for. */
export function topicFault(slot: Slot, filters: Filters = {}): Refusal | undefined {
  const { topic: id } = filters;
  const able = id && slotsTeaching(id);
  if (able && !able.map(slotId).includes(slotId(slot))) {
    const names = { slot: slotLabel(slot), topic: topicLabel(id), others: listed(able.map(slotLabel), 'or') };
    return refuse('topic', message('topic.notTaught', names));
  }
  const topic = topicOf(filters);
  const barred = topic?.needs.find((need) => isRuledOut(topic, need));
  return barred && refuse('topic', message('topic.neededAndBarred', { skill: skillLabel(barred) }));
}

function isRuledOut(topic: Topic, need: Skill): boolean | undefined {
  if (isOperator(need)) return !allows(topic, need);
  if (need !== 'precedence') return need === 'negatives' ? topic.noNegatives : topic.noFractions;
  // Order matters only where a sum meets a product.
  const bindings = topic.operators?.map((operator) => OPERATORS[operator].binding);
  return bindings && !(bindings.includes(Binding.sum) && bindings.includes(Binding.product));
}

export function isSkill(name: string): name is Skill {
  return isOperator(name) || CONCEPTS.some((concept) => concept === name);
}

/** Operators in any spelling, and the concepts by name: `sqrt, fractions`. */
export function parseSkills(typed: string): Skill[] | Refusal {
  const words = typed.toLowerCase().match(/[^\s,;،؛\p{Cf}]+/gu) ?? [];
  if (['nothing', 'none'].includes(words.join())) return [];
  const skills = words.map((word) => (isSkill(word) ? [word] : parseOperators(word)));
  if (!skills.some((named) => isRefusal(named))) return (skills as Skill[][]).flat();
  return refuse('topic', message('topic.notSkills', { typed, concepts: listed(CONCEPTS, 'or') }));
}

/** Follows a refusal with what the teacher has set and could loosen. */
export function withWhatToLoosen(refusal: Refusal, slot: Slot, filters: Filters = {}): Refusal {
  const best = bestSlot([slot, ...GAMES.flatMap(({ id }) => slotsOf(id))], filters);
  const remedies = [
    slotId(best) !== slotId(slot) && message('topic.loosen.slot', { slot: slotLabel(best) }),
    filters.targets && message('topic.loosen.targets'),
    filters.numbers && message('topic.loosen.numbers'),
    filters.operators && message('topic.loosen.operators'),
    (filters.needs?.length ?? 0) > 1 && message('topic.loosen.needs'),
    filters.noNegatives && message('topic.loosen.negatives'),
    filters.noFractions && message('topic.loosen.fractions'),
  ].filter((remedy) => !!remedy);
  if (remedies.length === 0) return refusal;
  return {
    ...refusal,
    message: message('topic.loosen', { reason: refusal.message, remedies: joined(remedies, '; ') }),
  };
}
