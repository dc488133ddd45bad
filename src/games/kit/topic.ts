import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { Filters, Range } from '../../game/workshop.ts';
import type { Step } from '../../math/evaluate.ts';
import type { Operator } from '../../math/expression.ts';
import { OPERATORS } from '../../math/operators.ts';
import { isInteger, type Rational } from '../../math/rational.ts';
import { tokenize } from '../../math/tokenize.ts';

/** Without a range, any value is within. */
export function isWithin(value: number, range?: Range): boolean {
  return !range || (value >= range.from && value <= range.to);
}

/** Whether worked steps keep to a teacher's operators, and avoid the negatives or fractions that were ruled out. */
export function stepsFitTopic(
  steps: readonly Step<Rational>[],
  { operators, noNegatives, noFractions }: Filters,
): boolean {
  return steps.every(
    ({ operation, result }) =>
      !isRefusal(result) &&
      (operators?.includes(operation.operator) ?? true) &&
      !(noNegatives && result.numerator < 0n) &&
      !(noFractions && !isInteger(result)),
  );
}

function isOperator(name: string): name is Operator {
  return Object.hasOwn(OPERATORS, name);
}

/** Operators by symbol or name, in any spelling: `+-x`, `+, −` or `add subtract`. */
export function parseOperators(typed: string): Operator[] | Refusal {
  const names = (typed.toLowerCase().match(/[^\s,;]+/g) ?? []).flatMap((word) => {
    const tokens = tokenize(word);
    return isOperator(word) || isRefusal(tokens) ? [word] : tokens.slice(0, -1).map(({ kind }) => kind);
  });
  if (names.length > 0 && names.every(isOperator)) return names;
  return refuse('operator', message('draft.notOperators', { typed: typed.trim(), operators: '+ - x / mod sqrt ^ !' }));
}
