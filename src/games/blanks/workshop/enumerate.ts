import { isRefusal } from '../../../core/refusal.ts';
import type { Expression } from '../../../math/expression.ts';
import { calculatorFor } from '../rules/arithmetic.ts';
import type { Filling } from '../rules/filling.ts';
import { arithmeticOf } from '../rules/quantity.ts';
import type { Value } from '../rules/real.ts';
import type { Template } from '../rules/template.ts';

/**
 * The plain way, which shares nothing with the solver: tries every filling of a part's blanks, and visits those that
 * are not refused. `filling` is reused between visits.
 */
export function enumerate(template: Template, part: Expression, visit: (value: Value, filling: Filling) => void): void {
  const filling = new Array<number>(template.blanks).fill(0);
  const { leaf, apply } = arithmeticOf(calculatorFor(template.level === 'standard'));
  // An operand is worked out once for all the fillings of the blanks to its right.
  const fill = (node: Expression, next: (value: Value) => void): void => {
    if (node.kind === 'numeral') next(leaf(node));
    else if (node.kind === 'blank') {
      template.keypad.forEach(({ quantity }, place) => {
        filling[node.index] = place;
        next(quantity.value);
      });
    } else {
      const [first, second] = node.operands;
      fill(first, (left) => {
        const step = (right: Value): void => {
          const value = apply(node.operator, left, right);
          if (!isRefusal(value)) next(value);
        };
        if (second) fill(second, step);
        else step(left);
      });
    }
  };
  fill(part, (value) => visit(value, filling));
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
