import { isRefusal } from '../../../core/refusal.ts';
import { evaluate } from '../../../math/evaluate.ts';
import type { Expression } from '../../../math/expression.ts';
import { calculatorFor } from '../rules/arithmetic.ts';
import type { Filling } from '../rules/filling.ts';
import { arithmeticOf } from '../rules/quantity.ts';
import type { Value } from '../rules/real.ts';
import { blanksOf, type Template } from '../rules/template.ts';

/**
 * The plain way, which shares nothing with the solver: tries every filling of a part's blanks, and visits those that
 * are not refused. `filling` is reused between visits.
 */
export function enumerate(template: Template, part: Expression, visit: (value: Value, filling: Filling) => void): void {
  const blanks = blanksOf(part);
  const filling = new Array<number>(template.blanks).fill(0);
  const values = new Array<Value>(template.blanks);
  const arithmetic = arithmeticOf(calculatorFor(template.level === 'standard'), values);
  const fillFrom = (position: number): void => {
    if (position === blanks.length) {
      const value = evaluate(part, arithmetic);
      if (!isRefusal(value)) visit(value, filling);
      return;
    }
    template.keypad.forEach(({ quantity }, place) => {
      filling[blanks[position]] = place;
      values[blanks[position]] = quantity.value;
      fillFrom(position + 1);
    });
  };
  fillFrom(0);
}

/** Every filling that hits the target, rearrangements included. */
export function enumerateHits(template: Template): Filling[] {
  const { same } = calculatorFor(false);
  const hits: Filling[] = [];
  enumerate(template, template.left, (value, filling) => {
    if (same(value, template.target.value)) hits.push([...filling]);
  });
  return hits;
}
