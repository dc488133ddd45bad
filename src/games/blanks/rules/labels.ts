import { type Expression, leavesOf, type Operator, operation } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';

/** One operation on labels: `(1/2) ÷ √2`. */
export function printStep(operator: Operator, labels: readonly string[]): string {
  const form = operation(operator, ...labels.map((_, index): Expression => ({ kind: 'blank', index })));
  return printLabeled(form, (position) => labels[position]);
}

/** Prints a tree with a label, such as `1/2` or `A`, in each blank, bracketed where it could be misread. */
export function printLabeled(expression: Expression, labelOf: (blank: number) => string): string {
  return labeledPrinter(expression)(labelOf);
}

/** `printLabeled` for many labelings of one tree. */
export function labeledPrinter(expression: Expression): (labelOf: (blank: number) => string) => string {
  const blanks = leavesOf(expression).filter((leaf) => leaf.kind === 'blank');
  const pieces = print({ ...expression, bracketed: false }).split('□');
  const neighbors = blanks.map((_, at) => [pieces[at].trimEnd().at(-1) ?? '(', pieces[at + 1].trimStart()[0] ?? ')']);
  return (labelOf) =>
    blanks.flatMap((blank, at) => [pieces[at], enclosed(labelOf(blank.index), neighbors[at])]).join('') + pieces.at(-1);
}

function enclosed(label: string, [before, after]: readonly string[]): string {
  if (/^(≈?[\w.]+|□)$/.test(label) || (before === '(' && after === ')')) return label;
  const isLoose = /.[+−]/.test(label) || (label.startsWith('−') && before !== '(');
  const isCrowded = after === '^' || (!/^√\d+$/.test(label) && /[÷^√]/.test(before + after));
  return isLoose || isCrowded ? `(${label})` : label;
}

/** `A^2` as `A²`, wherever an exponent is a plain whole number. */
export function withRaisedPowers(text: string): string {
  return text.replace(/\^(\d+)(?![\d^]|[.,/]\d)/g, (_, digits: string) =>
    Array.from(digits, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join(''),
  );
}
