import { message, type Text } from '../../../core/message.ts';
import type { Expression } from '../../../math/expression.ts';
import { printLabeled, printStep } from '../rules/labels.ts';
import { MASTER, printQuantity, type Quantity } from '../rules/quantity.ts';
import type { Template } from '../rules/template.ts';
import { hasRoot, squareOf, wholeOf } from './numbers.ts';

export function letterOf(blank: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + blank);
}

/** `A × B` */
export function nameOf(part: Expression): string {
  return printLabeled(part, letterOf);
}

/** `47 − 9 = 38`, or just `6 − √3` where there is nothing to work out. */
export function worked(sum: string, result: Quantity): string {
  const printed = printQuantity(result);
  return sum === printed ? sum : `${sum} = ${printed}`;
}

/** `56.5` or `about 3.54`, for a number whose size is hard to see. Nothing for `7`, `2/3` or `1.25`. */
export function decimalOf(value: Quantity): Text | undefined {
  const size = MASTER.toNumber(value);
  if (!value.exact || wholeOf(value) !== undefined || (!hasRoot(value) && Math.abs(size) < 1)) return undefined;
  if (printQuantity(value).includes('.')) return undefined;
  const decimal = `${Number(Math.abs(size) < 1 ? size.toPrecision(2) : size.toFixed(2))}`.replace('-', '−');
  return !hasRoot(value) && Number.isInteger(size * 4) ? decimal : message('blanks.argument.about', { decimal });
}

/** A value of a part, written like its key if the part is one blank: `√8` and not `2√2`. */
export function printValueOf({ keypad }: Template, part: Expression, value: Quantity): string {
  const key = part.kind === 'blank' && keypad.find(({ quantity }) => MASTER.same(quantity, value));
  return key ? key.label : printQuantity(value);
}

/** `√36` for 6. */
export function printAsRoot(value: Quantity): string {
  const square = squareOf(value);
  return square ? printStep('root', [printQuantity(square)]) : printQuantity(value);
}
