import { type Expression, type Leaf, nodesOf, type Operation } from './expression.ts';
import { printFigures } from './numeral.ts';
import { Binding, OPERATORS } from './operators.ts';
import { bindingOf, needsBrackets } from './print.ts';

/** Makes one MathML element. Preact's `h` fits, and so does a function that writes markup. */
export type MakeElement<Element> = (
  tag: string,
  attributes: Record<string, string | undefined> | null,
  ...children: (Element | string)[]
) => Element;

export interface TypesetOptions<Element> {
  /** Draws a leaf in the caller's own way, such as a blank that can be tapped. Return nothing for the usual way. */
  readonly leaf?: (leaf: Leaf) => Element | undefined;
  /** `stacked` (the default) draws a division as a fraction, unless it holds another; `inline` always writes `÷`. */
  readonly division?: 'stacked' | 'inline';
  /** A blank may come to hold a fraction, so it stays out of other fractions. */
  readonly hasTallBlanks?: boolean;
}

export type Layout = Pick<TypesetOptions<unknown>, 'division' | 'hasTallBlanks'>;

/** Whether a part is drawn as a fraction. None is more than two storeys high. */
export function isStacked(node: Expression, { division, hasTallBlanks = false }: Layout): boolean {
  if (node.kind !== 'operation' || node.operator !== 'divide' || division === 'inline') return false;
  const isTall = (part: Expression): boolean =>
    part.kind === 'operation' ? part.operator === 'divide' : part.kind === 'blank' && hasTallBlanks;
  return !node.operands.flatMap((operand) => nodesOf(operand)).some(isTall);
}

/** The tree as MathML, without the enclosing `math` element. */
export function typeset<Element>(
  expression: Expression,
  make: MakeElement<Element>,
  options: TypesetOptions<Element> = {},
): Element {
  const sign = (symbol: string): Element => make('mo', null, symbol);
  const bare = (node: Expression): Element => (node.kind === 'operation' ? drawOperation(node) : drawLeaf(node));
  const fenced = (node: Expression): Element => make('mrow', null, sign('('), bare(node), sign(')'));

  function drawLeaf(leaf: Leaf): Element {
    const custom = options.leaf?.(leaf);
    if (custom) return custom;
    if (leaf.kind === 'blank') return make('mi', { mathvariant: 'normal', class: 'blank' }, '□');
    const face = make('mn', null, printFigures(leaf));
    return leaf.mark ? make('msub', null, face, make('mi', { mathvariant: 'normal' }, leaf.mark)) : face;
  }

  /** `followsSign`: an operator stands just before the operation, as in `8 + (−6) × 3`. */
  function drawOperand({ operator, operands }: Operation, position: number, followsSign = false): Element {
    const operand = operands[position];
    // A fraction bar holds its parts together, except under an exponent or beside `!`.
    const binding = isStacked(operand, options) ? Binding.power : bindingOf(operand);
    const isRaisedRoot = operator === 'power' && binding === Binding.root;
    const isSecondSign = followsSign && binding === Binding.negation;
    if (operand.bracketed || isRaisedRoot || isSecondSign || needsBrackets(operator, position, binding))
      return fenced(operand);
    return operand.kind === 'operation' ? drawOperation(operand, followsSign || position === 1) : drawLeaf(operand);
  }

  function drawOperation(node: Operation, followsSign = false): Element {
    const [first, second] = node.operands;
    const { symbol } = OPERATORS[node.operator];
    if (isStacked(node, options)) return make('mfrac', null, bare(first), bare(second));
    switch (node.operator) {
      case 'root':
        return make('msqrt', null, bare(first));
      case 'power':
        return make('msup', null, drawOperand(node, 0), bare(second));
      case 'negate':
        return make('mrow', null, sign(symbol), drawOperand(node, 0));
      case 'factorial':
        return make('mrow', null, drawOperand(node, 0), sign(symbol));
      default:
        return make('mrow', null, drawOperand(node, 0, followsSign), sign(symbol), drawOperand(node, 1));
    }
  }

  return expression.bracketed ? fenced(expression) : bare(expression);
}
