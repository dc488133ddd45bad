import { isRefusal } from '../../../core/refusal.ts';
import type { WorkedStep } from '../../../game/worked.ts';
import { type Expression, operation } from '../../../math/expression.ts';
import { hasLongNumber, inBrief } from './brief.ts';
import { type Filling, stepsOfFilling } from './filling.ts';
import { parseNumber } from './keypad.ts';
import { printStep } from './labels.ts';
import { printQuantity, printWithResult } from './quantity.ts';
import type { Template } from './template.ts';

/** The step check: a filling worked one operation at a time. */
export function workOut(template: Template, filling: Filling): WorkedStep[] {
  const steps = stepsOfFilling(template, filling);
  return steps.flatMap(({ operation: { operator, operands: nodes }, operands, result }): WorkedStep[] => {
    const labels = nodes.map((node, position) =>
      node.kind === 'blank' ? template.keypad[filling[node.index]].label : printQuantity(operands[position]),
    );
    const text = printStep(operator, labels);
    const trees = labels.flatMap(treeOf);
    const left = trees.length === labels.length ? operation(operator, ...trees) : undefined;
    if (isRefusal(result)) return [{ text: inBrief(text), mathematics: left, refusal: result.message }];
    if (text === printQuantity(result)) {
      // `√2 = √2` and `−3 = −3` are no steps to a reader. `√3 − √2` is one, though only a decimal can say more.
      return nodes.length === 1 ? [] : [{ text: inBrief(printWithResult(text, { value: result.value })) }];
    }
    const [right] = treeOf(printQuantity(result));
    return [{ text: inBrief(printWithResult(text, result)), mathematics: left && right && { left, right } }];
  });
}

function treeOf(label: string): Expression[] {
  const tree = parseNumber(label);
  return isRefusal(tree) || hasLongNumber(label) ? [] : [tree];
}
