import { isRefusal } from '../../core/refusal.ts';
import type { Skill, Topic } from '../../game/workshop.ts';
import type { Step } from '../../math/evaluate.ts';
import type { Expression, Operator } from '../../math/expression.ts';
import { IDENTITIES } from '../../math/identities.ts';
import { Binding, OPERATORS } from '../../math/operators.ts';
import { isInteger, type Rational } from '../../math/rational.ts';
import { allows } from './topic.ts';

/** How a game's values are read. */
export interface Reading<Value> {
  toNumber(value: Value): number;
  kindOf(value: Value): 'whole' | 'fraction' | 'decimal' | 'root';
  /** Whether a pupil must take the operands in the order given. */
  readonly isOrderFixed?: boolean;
}

export const RATIONALS: Reading<Rational> = {
  toNumber: ({ numerator, denominator }) => Number(numerator) / Number(denominator),
  kindOf: (value) => (isInteger(value) ? 'whole' : 'fraction'),
};

/** What one solution takes. */
export interface Working {
  readonly operators: readonly Operator[];
  /** An operator counts only in a step that does something. */
  readonly skills: ReadonlySet<Skill>;
  readonly isWhole: boolean;
}

export function workingOf<Value>(steps: readonly Step<Value>[], reading: Reading<Value>): Working {
  const values = steps.flatMap(({ operands, result }) => (isRefusal(result) ? operands : [...operands, result]));
  const kinds = values.map(reading.kindOf);
  const isIdle = ({ operation, operands }: Step<Value>): boolean =>
    IDENTITIES[operation.operator].some(({ operand, value }) => reading.toNumber(operands[operand]) === value);
  const active = steps.filter((step) => !isIdle(step)).map(({ operation }) => operation);
  const bindingOf = (node: Expression): number | undefined => {
    const operation = active.find((other) => other === node);
    return operation && OPERATORS[operation.operator].binding;
  };
  // Brackets that matter, or a product that must be worked before what stands to its left.
  const defiesReadingOrder = active.some(({ operator, operands }) => {
    const [left, right] = operands.map(bindingOf);
    const { binding } = OPERATORS[operator];
    if (binding === Binding.product) return left === Binding.sum || right === Binding.sum;
    const cannotSwap = reading.isOrderFixed || operator === 'subtract' || left === Binding.product;
    return binding === Binding.sum && right === Binding.product && cannotSwap;
  });

  const skills = new Set<Skill>(active.map(({ operator }) => operator));
  if (defiesReadingOrder) skills.add('precedence');
  if (values.some((value) => reading.toNumber(value) < 0)) skills.add('negatives');
  if (kinds.includes('fraction')) skills.add('fractions');
  if (kinds.includes('decimal')) skills.add('decimals');
  if (kinds.includes('root')) skills.add('root');
  const operators = steps.map(({ operation }) => operation.operator);
  return { operators, skills, isWhole: kinds.every((kind) => kind === 'whole') };
}

/** Whether a solution has nothing beyond the topic. */
export function keepsTo(topic: Topic, { operators, skills, isWhole }: Working): boolean {
  return (
    operators.every((operator) => allows(topic, operator)) &&
    !(topic.noNegatives && skills.has('negatives')) &&
    !(topic.noFractions && !isWhole) &&
    // A step such as 1 ÷ 0.3 has no decimal that ends.
    !(topic.needs.includes('decimals') && !topic.needs.includes('fractions') && skills.has('fractions'))
  );
}

/** Whether a puzzle that asks for all of these solutions teaches the topic: each need is in at least half of them. */
export function teaches(topic: Topic, solutions: readonly Working[]): boolean {
  const isNeeded = (skill: Skill): boolean =>
    solutions.filter(({ skills }) => skills.has(skill)).length * 2 >= solutions.length;
  return solutions.length > 0 && solutions.every((one) => keepsTo(topic, one)) && topic.needs.every(isNeeded);
}
