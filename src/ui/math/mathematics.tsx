import { h, type VNode } from 'preact';
import { notated } from '../../language/notation.ts';
import type { Equation, Expression } from '../../math/expression.ts';
import { type MakeElement, type TypesetOptions, typeset } from '../../math/typeset.ts';

interface MathematicsProps extends TypesetOptions<VNode> {
  readonly of: Expression | Equation;
  /** Full-size fractions, for mathematics that stands on its own line. */
  readonly large?: boolean;
}

/** MathML would space a colon as punctuation. */
const AS_OPERATOR = { lspace: '0.22em', rspace: '0.22em' };

/** Makes a MathML element, in the reader's notation. */
export const make: MakeElement<VNode> = (tag, attributes, ...children) => {
  const shown = children.map((child) => (typeof child === 'string' ? notated(child) : child));
  return h(tag, shown[0] === ':' ? { ...attributes, ...AS_OPERATOR } : attributes, ...shown);
};

/** An expression or an equation, typeset as MathML. */
export function Mathematics({ of, large, ...options }: MathematicsProps): VNode {
  const parts =
    'kind' in of
      ? [typeset(of, make, options)]
      : [typeset(of.left, make, options), make('mo', null, '='), typeset(of.right, make, options)];
  return mathLine(parts, large);
}

/** Holds MathML, which a browser must not translate. Some translators heed the attribute, and some the class. */
export function mathLine(parts: readonly VNode[], large?: boolean): VNode {
  return make('math', { displaystyle: large ? 'true' : undefined, translate: 'no', class: 'notranslate' }, ...parts);
}
