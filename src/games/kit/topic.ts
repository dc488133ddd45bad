import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { Filters, Range, Skill, Topic, TopicId } from '../../game/workshop.ts';
import type { Operator } from '../../math/expression.ts';
import { OPERATORS } from '../../math/operators.ts';
import { tokenize } from '../../math/tokenize.ts';

const range = (from: number, to: number): Range => ({ from, to });

/** What each named topic stands for. A teacher's other filters take the place of these. */
export const NAMED_TOPICS: Readonly<Record<TopicId, Filters>> = {
  'bonds-10': { operators: ['add'], numbers: range(1, 9), targets: range(10, 10) },
  'bonds-20': { operators: ['add'], numbers: range(1, 19), targets: range(20, 20) },
  'times-tables': { operators: ['multiply'], numbers: range(2, 12), targets: range(4, 144) },
  'order-of-operations': {
    operators: ['add', 'subtract', 'multiply', 'divide'],
    needs: ['precedence'],
    numbers: range(1, 12),
    targets: range(1, 100),
    noFractions: true,
  },
  negatives: {
    operators: ['add', 'subtract', 'multiply'],
    needs: ['negatives'],
    numbers: range(-9, 9),
    targets: range(-30, 30),
  },
  fractions: { operators: ['add', 'subtract', 'multiply', 'divide'], needs: ['fractions'], targets: range(1, 12) },
  decimals: { operators: ['add', 'subtract', 'multiply', 'divide'], needs: ['decimals'], targets: range(1, 20) },
  powers: { operators: ['add', 'subtract', 'multiply', 'power'], targets: range(1, 200) },
  roots: { operators: ['add', 'subtract', 'multiply', 'root'], targets: range(1, 100) },
};

export const TOPIC_IDS = Object.keys(NAMED_TOPICS) as TopicId[];

/** In the order that they are taught. */
const OPERATORS_BY_AGE: readonly Operator[] = [
  'add',
  'subtract',
  'multiply',
  'divide',
  'power',
  'root',
  'modulo',
  'factorial',
];

/** What a puzzle can need besides an operator. */
export const CONCEPTS = ['precedence', 'negatives', 'fractions', 'decimals'] as const;

/** A teacher who chooses operators is teaching the most advanced of them. */
export function impliedNeeds(operators: readonly Operator[] = []): Skill[] {
  return OPERATORS_BY_AGE.filter((operator) => operators.includes(operator)).slice(-1);
}

/** The filters with all that they imply. Nothing if they ask for nothing. */
export function topicOf(filters: Filters = {}): Topic | undefined {
  const given = Object.entries(filters).filter(([, value]) => value);
  if (given.length === 0) return undefined;
  const topic: Filters = { ...(filters.topic && NAMED_TOPICS[filters.topic]), ...Object.fromEntries(given) };
  const { operators, numbers, targets, needs = impliedNeeds(operators) } = topic;
  if (!operators) return { ...topic, needs };
  const hasNegatives = needs.includes('negatives') || [numbers, targets].some((ends) => ends && ends.from < 0);
  const staysWhole =
    !needs.includes('fractions') &&
    !needs.includes('decimals') &&
    !operators.includes('divide') &&
    !operators.includes('root');
  // A root or a factorial takes one number, so something else must join them.
  const canJoin = operators.some((operator) => operator !== 'root' && operator !== 'factorial');
  return {
    ...topic,
    operators: canJoin ? operators : ['add', ...operators],
    needs,
    noNegatives: topic.noNegatives || !hasNegatives,
    noFractions: topic.noFractions || staysWhole,
  };
}

export function allows({ operators }: Topic, operator: Operator): boolean {
  return operators?.includes(operator) ?? true;
}

/** Whether a fraction may be shown. Roots alone bring numbers that are not whole, but no fractions. */
export function allowsFractions(topic: Topic): boolean {
  return !topic.noFractions && (topic.needs.includes('fractions') || allows(topic, 'divide'));
}

/** Without a range, any value is within. */
export function isWithin(value: number, range?: Range): boolean {
  return !range || (value >= range.from && value <= range.to);
}

/** It is empty, with `from` above `to`, where the two do not meet. */
export function overlap(usual: Range, asked: Range = usual): Range {
  return { from: Math.max(usual.from, asked.from), to: Math.min(usual.to, asked.to) };
}

export function isOperator(name: string): name is Operator {
  return Object.hasOwn(OPERATORS, name);
}

/** Operators by symbol or name, in any spelling: `+-x`, `+, −` or `add subtract`. */
export function parseOperators(typed: string): Operator[] | Refusal {
  const names = (typed.toLowerCase().match(/[^\s,;،؛\p{Cf}]+/gu) ?? []).flatMap((word) => {
    const tokens = tokenize(word);
    return isOperator(word) || isRefusal(tokens) ? [word] : tokens.slice(0, -1).map(({ kind }) => kind);
  });
  if (names.length > 0 && names.every(isOperator)) return names;
  return refuse('operator', message('draft.notOperators', { typed: typed.trim(), operators: '+ - x / mod sqrt ^ !' }));
}
