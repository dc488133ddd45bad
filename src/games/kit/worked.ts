import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { WorkedMove, WorkedStep } from '../../game/worked.ts';
import { boundedArithmetic } from '../../math/bounded.ts';
import { evaluate, type Step } from '../../math/evaluate.ts';
import type { Operator } from '../../math/expression.ts';
import { Binding } from '../../math/operators.ts';
import { parseSides } from '../../math/parse.ts';
import { MAX_DIGITS_SHOWN, type Printed, printOperation, printValue } from '../../math/print.ts';
import { isInteger, type Rational } from '../../math/rational.ts';

/** A game's own rule for a step, which may refuse one that plain arithmetic allows. */
type TakeStep = (operator: Operator, left: Rational, right: Rational) => Rational | Refusal;

/** The step check of a move that is a typed expression. It may be anything that a pupil typed, so its values are bounded. */
export function workOutTyped(move: string, takeStep?: TakeStep): WorkedMove | undefined {
  const sides = parseSides(move, { marks: true, targetFirst: true });
  if (isRefusal(sides)) return undefined;
  const apply: TakeStep = (...step) => {
    const result = boundedArithmetic.apply(...step);
    if (isRefusal(result)) return result;
    if (printValue(result).length > MAX_DIGITS_SHOWN) return refuse('limit', message('lesson.stepTooLarge'));
    return takeStep?.(...step) ?? result;
  };
  const steps: Step<Rational>[] = [];
  evaluate(sides.left, { ...boundedArithmetic, apply }, steps);
  return { expression: sides.left, division: 'inline', steps: steps.map(workedStep) };
}

/** A fraction or a negative number is bracketed, so that `8 ÷ (1/3)` cannot be misread. */
function operandOf(value: Rational): Printed {
  const text = printValue(value);
  return { text: isInteger(value) && value.numerator >= 0n ? text : `(${text})`, binding: Binding.atom };
}

function workedStep({ operation, operands, result }: Step<Rational>): WorkedStep {
  const { text } = printOperation(operation.operator, operands.map(operandOf));
  return isRefusal(result) ? { text, refusal: result.message } : { text: `${text} = ${printValue(result)}` };
}
