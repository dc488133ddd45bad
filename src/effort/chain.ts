import { type Expression, operation } from '../math/expression.ts';
import type { Part } from './parts.ts';
import { hasFraction, isIdentity, type Move, type Origin, type StepPricer } from './step.ts';

/**
 * Finds the easiest order in which to work one sum or product. A group of its members is a bit mask. Every group has a
 * value whatever its order, so the best order of a group is the best of its cuts into two groups that are already done.
 *
 * A group is kept as a magnitude and a direction, so no step is negative: `2 − 9` is 7, to be taken away later, and
 * `2 ÷ 6` is 3, to divide by. Two groups of one direction add or multiply; two of opposite ones subtract or divide.
 */

export const MAX_CHAIN_LENGTH = 10;

/** An order with fewer flaws beats any cheaper one. A barred identity outweighs any number of fractions. */
const FRACTION_FLAW = 1;
export const IDENTITY_FLAW = 1024;

export interface Price {
  cost: number;
  flaws: number;
}

// Shared between calls, which never overlap: allocating them would cost more than the search.
const GROUPS = 2 ** MAX_CHAIN_LENGTH;
const forward = new Float64Array(GROUPS);
const backward = new Float64Array(GROUPS);
const magnitudes = new Float64Array(GROUPS);
const inverses = new Uint8Array(GROUPS);
const costs = new Float64Array(GROUPS);
const flaws = new Int32Array(GROUPS);
const lefts = new Uint16Array(GROUPS);

const firstIn = (group: number): number => 31 - Math.clz32(group & -group);
const isSingle = (group: number): boolean => (group & (group - 1)) === 0;

/** Takes away the rounding error of fractions that come to a whole number. */
function tidy(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 1e-11 * whole ? whole : value;
}

function measureGroups({ kind, members, value }: Part): void {
  const isSum = kind === 'sum';
  const all = 2 ** members.length - 1;
  let inverseMembers = 0;
  forward[0] = backward[0] = isSum ? 0 : 1;
  for (let group = 1; group < all; group++) {
    const member = members[firstIn(group)];
    const rest = group & (group - 1);
    const size = Math.abs(member.value);
    if (member.inverse) inverseMembers |= group & -group;
    const side = member.inverse ? backward : forward;
    forward[group] = forward[rest];
    backward[group] = backward[rest];
    side[group] = Math.min(isSum ? side[rest] + size : side[rest] * size, Number.MAX_VALUE);

    const ahead = forward[group];
    const behind = backward[group];
    const inverseHere = group & inverseMembers;
    const inverse = inverseHere === group || (inverseHere !== 0 && behind > ahead && (isSum || ahead > 0));
    inverses[group] = Number(inverse);
    if (rest === 0) magnitudes[group] = size;
    else if (isSum) magnitudes[group] = tidy(ahead / behind) === 1 ? 0 : tidy(Math.abs(ahead - behind));
    else magnitudes[group] = tidy(inverse ? behind / ahead : ahead / behind);
  }
  inverses[all] = 0;
  magnitudes[all] = Math.abs(value);
}

export function originOf(member: Part): Origin {
  return member.kind === 'tile' ? 'tile' : 'aside';
}

function operatorOf({ kind }: Part, left: number, right: number): Move['operator'] {
  if (inverses[left] === inverses[right]) return kind === 'sum' ? 'add' : 'multiply';
  return kind === 'sum' ? 'subtract' : 'divide';
}

export function flawsOf(move: Move, identities: boolean): number {
  const barred = !identities && (move.left <= 2 || move.right <= 1) && isIdentity(move);
  return (barred ? IDENTITY_FLAW : 0) + (hasFraction(move) ? FRACTION_FLAW : 0);
}

/** Adds to `price` the steps that join the chain's members, in their easiest order. */
export function priceChain(chain: Part, pricer: StepPricer, identities: boolean, price: Price): void {
  const { members } = chain;
  if (members.length > MAX_CHAIN_LENGTH) {
    throw new RangeError(`Effort is known for sums and products of up to ${MAX_CHAIN_LENGTH} numbers`);
  }
  measureGroups(chain);
  const all = 2 ** members.length - 1;
  for (let group = 1; group <= all; group++) {
    costs[group] = flaws[group] = lefts[group] = 0;
    for (let left = (group - 1) & group; left > 0; left = (left - 1) & group) {
      const right = group ^ left;
      // The left side goes the group's way. Where both do, one of the two cuts is enough.
      if (inverses[left] !== inverses[group] || (inverses[right] === inverses[left] && left > right)) continue;
      const move: Move = {
        operator: operatorOf(chain, left, right),
        left: magnitudes[left],
        right: magnitudes[right],
        result: magnitudes[group],
        leftOrigin: isSingle(left) ? originOf(members[firstIn(left)]) : 'chain',
        rightOrigin: isSingle(right) ? originOf(members[firstIn(right)]) : 'chain',
      };
      const flawed = flaws[left] + flaws[right] + flawsOf(move, identities);
      const isFirst = lefts[group] === 0;
      if (!isFirst && flawed > flaws[group]) continue;
      const cost = costs[left] + costs[right] + pricer.price(move);
      if (isFirst || flawed < flaws[group] || cost < costs[group]) {
        costs[group] = cost;
        flaws[group] = flawed;
        lefts[group] = left;
      }
    }
  }
  price.cost += costs[all];
  price.flaws += flaws[all];
}

/** The chain in its easiest order, from the expressions of its members' magnitudes. */
export function writeChain(
  chain: Part,
  written: readonly Expression[],
  pricer: StepPricer,
  identities: boolean,
): Expression {
  priceChain(chain, pricer, identities, { cost: 0, flaws: 0 });
  const write = (group: number): Expression => {
    if (isSingle(group)) return written[firstIn(group)];
    const sides = [lefts[group], group ^ lefts[group]];
    const operator = operatorOf(chain, sides[0], sides[1]);
    // As people say it: the main term and then its adjustment, but a running product and then the next factor.
    if (operator === 'add' || operator === 'multiply') sides.sort((a, b) => magnitudes[b] - magnitudes[a]);
    if (operator === 'multiply' && isSingle(sides[0]) && !isSingle(sides[1])) sides.reverse();
    return operation(operator, ...sides.map(write));
  };
  return write(2 ** written.length - 1);
}
