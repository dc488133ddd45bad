import type { Equation, Expression, Leaf, Operation, Operator } from './expression.ts';
import { Binding, OPERATORS } from './operators.ts';
import { magnitude, type Rational } from './rational.ts';

/** `display` is for people: `√9 × □`. `ascii` is for JSON and files: `sqrt(9)*_`. Both read back. */
export type Notation = 'display' | 'ascii';

const MAX_DIGITS_SHOWN = 40;

/** Whether an operand that binds with the given strength would be misread without brackets. */
export function needsBrackets(operator: Operator, position: number, operandBinding: number): boolean {
  const { binding } = OPERATORS[operator];
  // `2 − −3` would read back, but nobody writes it so.
  if (operandBinding === Binding.negation && (position === 1 || operator === 'negate')) return true;
  if (operandBinding !== binding) return operandBinding < binding;
  return operator === 'power' ? position === 0 : position === 1;
}

export function bindingOf(expression: Expression): number {
  return expression.kind === 'operation' ? OPERATORS[expression.operator].binding : Binding.atom;
}

/** What stands between the operands of a binary operator. */
export function infix(operator: Operator, notation: Notation = 'display'): string {
  const { symbol, ascii } = OPERATORS[operator];
  if (notation === 'ascii') return ascii;
  return operator === 'power' ? symbol : ` ${symbol} `;
}

/** Prints the brackets that the tree needs, and those that it was written with. */
export function print(expression: Expression, notation: Notation = 'display'): string {
  const text = expression.kind === 'operation' ? printOperation(expression, notation) : printLeaf(expression, notation);
  return expression.bracketed ? `(${text})` : text;
}

export function printEquation({ left, right }: Equation, notation: Notation = 'display'): string {
  return [print(left, notation), print(right, notation)].join(notation === 'ascii' ? '=' : ' = ');
}

function printLeaf(leaf: Leaf, notation: Notation): string {
  if (leaf.kind === 'blank') return notation === 'ascii' ? '_' : '□';
  return `${leaf.value}${leaf.mark ?? ''}`;
}

function printOperation({ operator, operands }: Operation, notation: Notation): string {
  if (operator === 'root') return printRoot(operands[0], notation);
  const [first, second] = operands.map((operand, position) => {
    const text = print(operand, notation);
    const isAtom = operand.bracketed || (bindingOf(operand) === Binding.root && /^(√|sqrt)\(/.test(text));
    return !isAtom && needsBrackets(operator, position, bindingOf(operand)) ? `(${text})` : text;
  });
  if (operator === 'factorial') return `${first}!`;
  if (operator === 'negate') return infix(operator, notation).trim() + first;
  return first + infix(operator, notation) + second;
}

function printRoot(radicand: Expression, notation: Notation): string {
  const text = print({ ...radicand, bracketed: false }, notation);
  if (notation === 'ascii') return `sqrt(${text})`;
  // A bracket straight after √ would be read as the root's own, so `√(1 + 2)!` cannot mean the root of 3!.
  return needsBrackets('root', 0, bindingOf(radicand)) || text.startsWith('(') ? `√(${text})` : `√${text}`;
}

/** A value for people: `−7/2`, with very long numbers abbreviated. */
export function printValue({ numerator, denominator }: Rational): string {
  const top = (numerator < 0n ? '−' : '') + abbreviate(magnitude(numerator));
  return denominator === 1n ? top : `${top}/${abbreviate(denominator)}`;
}

function abbreviate(value: bigint): string {
  const digits = value.toString();
  if (digits.length <= MAX_DIGITS_SHOWN) return digits;
  return `${digits.slice(0, 8)}…${digits.slice(-4)} (${digits.length} digits)`;
}
