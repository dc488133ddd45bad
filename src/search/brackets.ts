import { Binding, OPERATORS } from '../math/operators.ts';
import { needsBrackets } from '../math/print.ts';
import { CHAIN_OPERATORS, type Form } from './forms.ts';
import { bracketed, type Text } from './texts.ts';

// The printer's rules for the four chain operators, looked up once.
export const BINDINGS = CHAIN_OPERATORS.map((operator) => OPERATORS[operator].binding);
export const BRACKETED = CHAIN_OPERATORS.map((operator) =>
  [0, 1].map((position) =>
    Object.values(Binding).reduce(
      (bits, binding) => bits | (Number(needsBrackets(operator, position, binding)) << binding),
      0,
    ),
  ),
);

/** The bindings that must be put in brackets where a key will stand, one bit each. */
export type Brackets = number;
export const NO_BRACKETS: Brackets = 0;
export const hasBinding = (brackets: Brackets, binding: number): boolean => ((brackets >> binding) & 1) === 1;

export const rightOperand = (form: Form, text: Text, binding: number): Text =>
  hasBinding(BRACKETED[form][1], binding) ? bracketed(text) : text;
