import { isRefusal } from '../core/refusal.ts';
import { evaluate, exactArithmetic } from '../math/evaluate.ts';
import { type Expression, mapLeaves, type Operation, operation, operationsOf } from '../math/expression.ts';
import { plainestForm } from '../math/idea.ts';
import { equals } from '../math/rational.ts';
import { flawsOf, IDENTITY_FLAW, originOf, type Price, priceChain, writeChain } from './chain.ts';
import { chainOf, type Part, partOf, worthOf } from './parts.ts';
import { type Move, type Origin, type Reason, StepPricer } from './step.ts';
import { WEIGHTS, type Weights } from './weights.ts';

/**
 * The effort of a solution: how hard it is for a person to find. Its target is its own value. Solutions come from a
 * solver or have passed a game's rules, so these functions put no bound on `^` and `!`, and throw if there is no value.
 */

export interface EffortOptions {
  /** Whether the rules allow steps that do nothing, such as `× 1` and `+ 0`. They do not unless this says so. */
  readonly identities?: boolean;
  /** For fitting. */
  readonly weights?: Weights;
}

export interface CostedStep {
  readonly operation: Operation;
  readonly cost: number;
  /** They add up to the cost. */
  readonly reasons: readonly Reason[];
}

interface Assessment extends Price {
  /** A sign matters somewhere, so it cannot be worked on magnitudes alone. */
  signed: boolean;
}

function assess(part: Part, pricer: StepPricer, identities: boolean, total: Assessment): Assessment {
  const { kind, members } = part;
  if (kind === 'tile') return total;
  for (const member of members) assess(member, pricer, identities, total);
  if (kind === 'sum' || kind === 'product') {
    priceChain(part, pricer, identities, total);
    return total;
  }
  const [left, right] = members as [Part, Part?];
  const move: Move = {
    operator: kind,
    left: Math.abs(left.value),
    right: Math.abs(right?.value ?? 0),
    result: Math.abs(part.value),
    leftOrigin: originOf(left),
    rightOrigin: right ? originOf(right) : 'tile',
  };
  total.cost += pricer.price(move);
  total.flaws += flawsOf(move, identities);
  total.signed ||= (right !== undefined && right.value < 0) || (kind === 'modulo' && left.value < 0);
  return total;
}

/** Where identities are barred, a solution that has one on magnitudes gets round it with a sign: `× (2 − 3)`. */
function needsNegative({ signed, flaws }: Assessment): boolean {
  return signed || flaws >= IDENTITY_FLAW;
}

/**
 * The cost of an idea's steps in their easiest order, the same however the idea is written. It starts at 0 for a lone
 * tile, and each unit more makes it e times less likely to be the one that is found.
 */
export function effortOf(idea: Expression, { identities = false, weights = WEIGHTS }: EffortOptions = {}): number {
  const whole = partOf(idea);
  const pricer = new StepPricer(weights, Math.abs(whole.value));
  const total = assess(whole, pricer, identities, { cost: 0, flaws: 0, signed: false });
  // Rounded so that the order in which costs were added cannot break a tie.
  return Math.round((total.cost + (needsNegative(total) ? weights.negative : 0)) * 1e9) / 1e9;
}

function write(part: Part, pricer: StepPricer, identities: boolean): Expression {
  const { kind } = part;
  if (kind === 'tile') return part.source;
  const writeAll = (members: Part[]): Expression[] => members.map((member) => write(member, pricer, identities));
  if (kind !== 'sum' && kind !== 'product') return operation(kind, ...writeAll(part.members));
  const members = part.members.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  return writeChain({ ...part, members }, writeAll(members), pricer, identities);
}

function haveOneValue(first: Expression, second: Expression): boolean {
  const a = evaluate(first, exactArithmetic);
  const b = evaluate(second, exactArithmetic);
  return !isRefusal(a) && !isRefusal(b) && equals(a, b);
}

/**
 * The same idea in its easiest order, with no negative step, and no fraction that can be avoided. An idea that cannot
 * do without a negative number is given in its plainest form.
 */
export function easiestOrder(
  idea: Expression,
  { identities = false, weights = WEIGHTS }: EffortOptions = {},
): Expression {
  const whole = partOf(idea);
  const pricer = new StepPricer(weights, Math.abs(whole.value));
  const total = assess(whole, pricer, identities, { cost: 0, flaws: 0, signed: false });
  const ordered = needsNegative(total) ? undefined : write(whole, pricer, identities);
  // The order was chosen with doubles, on magnitudes; what is shown must be exact, and have the right sign.
  const shown = ordered && haveOneValue(ordered, idea) ? ordered : plainestForm(idea, { identities });
  return mapLeaves(shown, (leaf) => leaf, 'drop');
}

function originWithin(step: Operation, operand: Expression): Origin {
  if (operand.kind !== 'operation') return 'tile';
  if (operand.operator === 'negate') return originWithin(step, operand.operands[0]);
  return chainOf(step) !== undefined && chainOf(operand) === chainOf(step) ? 'chain' : 'aside';
}

/** The steps of an expression just as it is written, in the order of `evaluate`, each with its cost and the reasons. */
export function costedSteps(expression: Expression, weights: Weights = WEIGHTS): CostedStep[] {
  const pricer = new StepPricer(weights, Math.abs(worthOf(expression)));
  return operationsOf(expression).map((step) => {
    const { operator } = step;
    const [left, right] = step.operands as [Expression, Expression?];
    const result = worthOf(step);
    const reasons: Reason[] = [];
    if (operator !== 'negate') {
      const move: Move = {
        operator,
        left: Math.abs(worthOf(left)),
        right: right ? Math.abs(worthOf(right)) : 0,
        result: Math.abs(result),
        leftOrigin: originWithin(step, left),
        rightOrigin: right ? originWithin(step, right) : 'tile',
      };
      pricer.price(move, reasons);
    }
    if (result < 0) reasons.push({ code: 'negative', cost: weights.negative });
    return { operation: step, cost: reasons.reduce((sum, { cost }) => sum + cost, 0), reasons };
  });
}
