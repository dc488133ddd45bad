import { joined, message, type Text } from '../core/message.ts';
import type { Equation, Expression, Leaf, Operator } from './expression.ts';
import { printFigures } from './numeral.ts';
import { Binding, OPERATORS } from './operators.ts';
import { magnitude, type Rational } from './rational.ts';

/** `display` is for people: `√9 × □`. `ascii` is for JSON and files: `sqrt(9)*_`. Both read back. */
export type Notation = 'display' | 'ascii';

export const MAX_DIGITS_SHOWN = 40;

/** Whether an operand that binds with the given strength would be misread without brackets. */
export function needsBrackets(operator: Operator, position: number, operandBinding: number): boolean {
  const { binding } = OPERATORS[operator];
  // `2 − −3` would read back, but nobody writes it so.
  if (operandBinding === Binding.negation && (position === 1 || operator === 'negate')) return true;
  if (operandBinding !== binding) return operandBinding < binding;
  // `3!!` would read back too, but mathematics takes it for the double factorial.
  return operator === 'power' || operator === 'factorial' ? position === 0 : position === 1;
}

export function bindingOf(expression: Expression): number {
  return expression.kind === 'operation' ? OPERATORS[expression.operator].binding : Binding.atom;
}

/** Text, and how tightly it holds together when it becomes an operand. */
export interface Printed {
  readonly text: string;
  readonly binding: number;
}

/** What stands between the operands of a binary operator. */
export function infix(operator: Operator, notation: Notation = 'display'): string {
  const { symbol, ascii } = OPERATORS[operator];
  if (notation === 'ascii') return ascii;
  return operator === 'power' ? symbol : ` ${symbol} `;
}

function printOperand(operator: Operator, position: number, { text, binding }: Printed): string {
  return needsBrackets(operator, position, binding) ? `(${text})` : text;
}

/** One step of printing, for callers that build many texts from shared parts. */
export function printOperation(
  operator: Operator,
  operands: readonly Printed[],
  notation: Notation = 'display',
): Printed {
  if (operator === 'root') return printRoot(operands[0], notation);
  const { binding } = OPERATORS[operator];
  const first = printOperand(operator, 0, operands[0]);
  if (operator === 'factorial') return { text: `${first}!`, binding };
  if (operator === 'negate') return { text: infix(operator, notation).trim() + first, binding };
  return { text: first + infix(operator, notation) + printOperand(operator, 1, operands[1]), binding };
}

/** Prints the brackets that the tree needs, and those that it was written with. */
export function print(expression: Expression, notation: Notation = 'display'): string {
  return printNode(expression, notation).text;
}

export function printEquation({ left, right }: Equation, notation: Notation = 'display'): string {
  return [print(left, notation), print(right, notation)].join(notation === 'ascii' ? '=' : ' = ');
}

function printLeaf(leaf: Leaf, notation: Notation): string {
  if (leaf.kind === 'blank') return notation === 'ascii' ? '_' : '□';
  return printFigures(leaf) + (leaf.mark ?? '');
}

function printNode(node: Expression, notation: Notation, bracketed = node.bracketed): Printed {
  if (bracketed) return { text: `(${printNode(node, notation, false).text})`, binding: Binding.atom };
  if (node.kind !== 'operation') return { text: printLeaf(node, notation), binding: Binding.atom };
  const keepsBrackets = node.operator !== 'root';
  const operands = node.operands.map((operand) => printNode(operand, notation, keepsBrackets && !!operand.bracketed));
  return printOperation(node.operator, operands, notation);
}

function printRoot({ text, binding }: Printed, notation: Notation): Printed {
  if (notation === 'ascii') return { text: `sqrt(${text})`, binding: Binding.atom };
  // A bracket straight after √ is read as the root's own, so `√(1 + 2)!` cannot mean the root of 3!.
  const ownBracket = needsBrackets('root', 0, binding) || text.startsWith('(');
  return ownBracket ? { text: `√(${text})`, binding: Binding.atom } : { text: `√${text}`, binding: Binding.root };
}

/** A value of any size for people: `−7/2`, with very long numbers abbreviated. */
export function valueInBrief({ numerator, denominator }: Rational): Text {
  const parts = [numerator < 0n ? '−' : '', numberInBrief(magnitude(numerator))];
  if (denominator !== 1n) parts.push('/', numberInBrief(denominator));
  return parts.every((part) => typeof part === 'string') ? parts.join('') : joined(parts, '');
}

function numberInBrief(value: bigint): Text {
  const digits = value.toString();
  if (digits.length <= MAX_DIGITS_SHOWN) return digits;
  return message('math.abbreviated', { ends: `${digits.slice(0, 8)}…${digits.slice(-4)}`, digits: digits.length });
}

/** A value in full: `−7/2`. One that may be very long is shown with `valueInBrief`. */
export function printValue({ numerator, denominator }: Rational): string {
  const top = `${numerator < 0n ? '−' : ''}${magnitude(numerator)}`;
  return denominator === 1n ? top : `${top}/${denominator}`;
}
