/**
 * Two expressions are one *idea* when they differ only in order, in which twin is used, and in where their signs stand:
 * `35 × (20 − 2) + 4` and `4 − 35 × (2 − 20)`. Expressions given here must have a value, and no more numbers than a
 * board has tiles, since an awkward chain is tried in every order.
 */

import { orThrow } from '../core/refusal.ts';
import { type Chain, signedChainOf } from './canonical.ts';
import { exactArithmetic } from './evaluate.ts';
import { type Expression, type Leaf, type Operator, operation } from './expression.ts';
import { identityOf } from './identities.ts';
import * as Q from './rational.ts';

interface Sized {
  readonly key: string;
  /** The value, sign aside. */
  readonly size: Q.Rational;
  /** The nearest double to the size, which puts terms in order. */
  readonly roughSize: number;
}

interface LeafIdea extends Sized {
  readonly kind: 'leaf';
  readonly leaf: Leaf;
}

/** In a sum, `inverse` has the terms that push against the sum's own sign. Both lists go from large to small. */
interface ChainIdea extends Sized {
  readonly kind: 'chain';
  readonly operator: Chain['operator'];
  readonly direct: readonly Idea[];
  readonly inverse: readonly Idea[];
}

interface OperationIdea extends Sized {
  readonly kind: 'operation';
  readonly operator: Operator;
  readonly operands: readonly Signed[];
}

export type Idea = LeafIdea | ChainIdea | OperationIdea;

interface Signed {
  readonly idea: Idea;
  readonly isNegative: boolean;
}

export interface PlainOptions {
  /** Steps such as `× 1` are as good as any. Otherwise a form without them comes first, even one with a negative step. */
  readonly identities?: boolean;
}

/** Text that two expressions share exactly when they are one idea. */
export function ideaKey(expression: Expression): string {
  return describe(expression).idea.key;
}

/** The same idea, tiles and value, with as few fractional and then negative steps as can be, and large terms first. */
export function plainestForm(expression: Expression, options?: PlainOptions): Expression {
  const { idea, isNegative } = describe(expression);
  return new PlainWriter(options).write(idea, isNegative) as Expression;
}

export function leafIdea(leaf: Leaf): Idea {
  const size = exactArithmetic.leaf(leaf);
  return { kind: 'leaf', key: `${size.numerator}`, size, roughSize: Q.toNumber(size), leaf };
}

/** The idea of a chain of a known size, from its terms in any order. */
export function chainIdea(
  operator: Chain['operator'],
  size: Q.Rational,
  directTerms: readonly Idea[],
  inverseTerms: readonly Idea[],
): Idea {
  let direct = inOrder(directTerms);
  let inverse = inOrder(inverseTerms);
  const roughSize = Q.toNumber(size);
  if (operator === 'add' && (roughSize === 0 || inverse.at(-1)?.roughSize === 0)) {
    // A term of zero pushes neither way, and a sum of zero has no way of its own.
    const zeros = inOrder([...direct, ...inverse].filter((term) => Q.isZero(term.size)));
    [direct, inverse] = [direct, inverse].map((terms) => terms.filter((term) => !Q.isZero(term.size)));
    if (Q.isZero(size) && keysOf(direct) > keysOf(inverse)) [direct, inverse] = [inverse, direct];
    direct = [...direct, ...zeros];
  }
  const key = `${operator === 'add' ? '+' : '*'}[${keysOf(direct)}|${keysOf(inverse)}]`;
  return { kind: 'chain', key, size, roughSize, operator, direct, inverse };
}

/** An insertion sort: `toSorted` takes several times as long on lists this short. */
function inOrder(terms: readonly Idea[]): readonly Idea[] {
  if (terms.length < 2) return terms;
  const sorted = terms.slice();
  for (let next = 1; next < sorted.length; next++) {
    const term = sorted[next];
    let at = next;
    for (; at > 0 && comesBefore(term, sorted[at - 1]); at--) sorted[at] = sorted[at - 1];
    sorted[at] = term;
  }
  return sorted;
}

function comesBefore(a: Idea, b: Idea): boolean {
  return a.roughSize === b.roughSize ? a.key < b.key : a.roughSize > b.roughSize;
}

function keysOf(terms: readonly Idea[]): string {
  return terms.reduce((keys, { key }) => (keys ? `${keys},${key}` : key), '');
}

const signedValue = (size: Q.Rational, isNegative: boolean): Q.Rational => (isNegative ? Q.negate(size) : size);
const worth = ({ idea, isNegative }: Signed): Q.Rational => signedValue(idea.size, isNegative);
const isBelowZero = (value: Q.Rational): boolean => value.numerator < 0n;
const ideasOf = (terms: readonly Signed[]): Idea[] => terms.map(({ idea }) => idea);
const losesSign = (operator: Operator, position: number): boolean => operator === 'power' && position === 0;

function describe(node: Expression): Signed {
  if (node.kind !== 'operation') return { idea: leafIdea({ ...node, bracketed: false }), isNegative: false };
  const chain = signedChainOf(node);
  if (chain) return describeChain(chain.operator, chain.direct.map(describe), chain.inverse.map(describe));
  const { operator } = node;
  const operands = node.operands.map(describe);
  const value = orThrow(exactArithmetic.apply(operator, worth(operands[0]), worth(operands[operands.length - 1])));
  const keys = operands.map(
    ({ idea, isNegative }, at) => (isNegative && !losesSign(operator, at) ? '-' : '') + idea.key,
  );
  const size = Q.absolute(value);
  return {
    idea: { kind: 'operation', key: `${operator}(${keys})`, size, roughSize: Q.toNumber(size), operator, operands },
    isNegative: isBelowZero(value),
  };
}

function describeChain(operator: Chain['operator'], direct: readonly Signed[], inverse: readonly Signed[]): Signed {
  if (operator === 'multiply') {
    const value = inverse.map(worth).reduce(Q.divide, direct.map(worth).reduce(Q.multiply));
    const idea = chainIdea(operator, Q.absolute(value), ideasOf(direct), ideasOf(inverse));
    return { idea, isNegative: isBelowZero(value) };
  }
  const terms = [...direct, ...inverse.map(({ idea, isNegative }) => ({ idea, isNegative: !isNegative }))];
  const value = terms.map(worth).reduce(Q.add);
  const isNegative = isBelowZero(value);
  const pushing = (way: boolean): Idea[] => ideasOf(terms.filter((term) => term.isNegative === way));
  return { idea: chainIdea(operator, Q.absolute(value), pushing(isNegative), pushing(!isNegative)), isNegative };
}

/** One way to write an idea, or some of a chain's terms. */
interface Written {
  readonly expression: Expression;
  readonly value: Q.Rational;
  readonly cost: number;
}

/** What a step costs. Each outweighs any number of those after it. */
const COST = { identity: 2 ** 20, fraction: 2 ** 10, negative: 1 };
const INVERSE_OF = { add: 'subtract', multiply: 'divide' } as const;

/** Writes ideas in their plainest forms. Those that share a part share its expression. */
export class PlainWriter {
  private readonly identities: boolean;
  private readonly positives = new Map<Idea, Written | undefined>();
  private readonly negatives = new Map<Idea, Written | undefined>();

  constructor({ identities = false }: PlainOptions = {}) {
    this.identities = identities;
  }

  /** Nothing if the idea cannot have that sign: no form of `2 × 3` is negative. */
  write(idea: Idea, isNegative: boolean): Expression | undefined {
    return this.writeAnew(idea, isNegative && !Q.isZero(idea.size))?.expression;
  }

  private part(idea: Idea, isNegative: boolean): Written | undefined {
    const known = isNegative ? this.negatives : this.positives;
    if (!known.has(idea)) known.set(idea, this.writeAnew(idea, isNegative));
    return known.get(idea);
  }

  /** The idea with each sign that it can have. */
  private bothSigns(idea: Idea): Written[] {
    return [this.part(idea, false), Q.isZero(idea.size) ? undefined : this.part(idea, true)].filter((form) => !!form);
  }

  private writeAnew(idea: Idea, isNegative: boolean): Written | undefined {
    if (idea.kind === 'leaf') return isNegative ? undefined : { expression: idea.leaf, value: idea.size, cost: 0 };
    if (idea.kind === 'operation') return cheapest(this.operationForms(idea), isNegative);
    return (isNegative ? undefined : this.wholeChain(idea)) ?? cheapest(this.chainForms(idea), isNegative);
  }

  private operationForms({ operator, operands }: OperationIdea): Written[] {
    const [first, ...rest] = operands.map(({ idea, isNegative }) => this.part(idea, isNegative) as Written);
    const firsts = losesSign(operator, 0) ? this.bothSigns(operands[0].idea) : [first];
    return firsts.map((operand) => this.step(operator, operand, ...rest));
  }

  /** The usual case, which needs no arithmetic: with whole terms and a whole result, the direct terms just go first. */
  private wholeChain({ operator, size, direct, inverse }: ChainIdea): Written | undefined {
    if (!Q.isInteger(size) || direct.length === 0) return undefined;
    const smallestTerm = this.identities ? 0 : operator === 'add' ? 1 : 2;
    let expression: Expression | undefined;
    for (let at = 0; at < direct.length + inverse.length; at++) {
      const term = at < direct.length ? direct[at] : inverse[at - direct.length];
      const written = this.part(term, false);
      if (!written || written.cost > 0 || term.roughSize < smallestTerm) return undefined;
      const joiner = at < direct.length ? operator : INVERSE_OF[operator];
      expression = expression ? operation(joiner, expression, written.expression) : written.expression;
    }
    return expression && { expression, value: size, cost: 0 };
  }

  /**
   * The best form of a chain with each sign, built up over the subsets of its terms. A subset is written either the
   * right way up or upside down (negated, or as its reciprocal), to be subtracted or divided by.
   */
  private chainForms({ operator, direct, inverse }: ChainIdea): Written[] {
    const terms = [...direct, ...inverse];
    const best: Written[][][] = [];
    for (let subset = 1; subset < 1 << terms.length; subset++) {
      const last = 31 - Math.clz32(subset);
      best[subset] = [0, 1].map((upsideDown) => {
        if (subset === 1 << last) return this.termForms(operator, terms[last], last >= direct.length !== !!upsideDown);
        const forms: Written[] = [];
        // Later terms are tried on the right first, so that of equal forms the one that reads left to right wins.
        for (let left = (subset - 1) & subset; left > 0; left = (left - 1) & subset) {
          const rights = best[subset ^ left];
          const joined = best[left][upsideDown].flatMap((a) => [
            ...rights[upsideDown].map((b) => this.step(operator, a, b)),
            ...rights[1 - upsideDown]
              .filter((b) => operator === 'add' || !Q.isZero(b.value))
              .map((b) => this.step(INVERSE_OF[operator], a, b)),
          ]);
          if (left === (subset ^ (1 << last))) forms.unshift(...joined);
          else forms.push(...joined);
        }
        return [cheapest(forms, false), cheapest(forms, true)].filter((form) => !!form);
      });
    }
    const [upright, upsideDown] = best[best.length - 1];
    return operator === 'add' ? [...upright, ...upsideDown] : upright;
  }

  /** A term of a sum turns over by changing its sign. A factor cannot turn over, but may have either sign. */
  private termForms(operator: Chain['operator'], term: Idea, isTurned: boolean): Written[] {
    const forms = this.bothSigns(term);
    if (operator === 'multiply') return isTurned ? [] : forms;
    return forms.filter(({ value }) => Q.isZero(value) || isBelowZero(value) === isTurned);
  }

  private step(operator: Operator, ...operands: Written[]): Written {
    const values = operands.map(({ value }) => value);
    const value = orThrow(exactArithmetic.apply(operator, values[0], values[values.length - 1]));
    const own =
      (!this.identities && identityOf(operator, values) ? COST.identity : 0) +
      (Q.isInteger(value) ? 0 : COST.fraction) +
      (isBelowZero(value) ? COST.negative : 0);
    return {
      expression: operation(operator, ...operands.map(({ expression }) => expression)),
      value,
      cost: operands.reduce((total, { cost }) => total + cost, own),
    };
  }
}

/** The first of the cheapest forms with a sign. Zero counts as positive. */
function cheapest(forms: readonly Written[], isNegative: boolean): Written | undefined {
  let best: Written | undefined;
  for (const form of forms)
    if (isBelowZero(form.value) === isNegative && !(best && best.cost <= form.cost)) best = form;
  return best;
}
