import { h, type VNode } from 'preact';
import type { Equation, Expression } from '../../math/expression.ts';
import { type MakeElement, type TypesetOptions, typeset } from '../../math/typeset.ts';

interface MathematicsProps extends TypesetOptions<VNode> {
  readonly of: Expression | Equation;
  /** Full-size fractions, for mathematics that stands on its own line. */
  readonly large?: boolean;
}

export const make = h as MakeElement<VNode>;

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
  return make('math', { ...(large && { displaystyle: 'true' }), translate: 'no', class: 'notranslate' }, ...parts);
}
