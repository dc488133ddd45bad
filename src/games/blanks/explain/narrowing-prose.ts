import { listed } from '../../../language/english.ts';
import { printFilled } from '../rules/filling.ts';
import { printLabeled, printStep } from '../rules/labels.ts';
import { MASTER, printQuantity } from '../rules/quantity.ts';
import { blanksOf, type Template } from '../rules/template.ts';
import type { Divisibility, Largest, LikeRoots, Limit, Narrowing, Range, Squares } from './claims.ts';
import { calculate, inverseStep, signOf, whole, wholeOf } from './numbers.ts';
import { isSum, joined } from './splits.ts';
import { decimalOf, nameOf, printAsRoot, printValueOf, worked } from './words.ts';

const SHARES = ['half', 'a third', 'a quarter', 'a fifth'];

export function narrowingText(template: Template, claim: Narrowing): string {
  switch (claim.kind) {
    case 'largest':
      return largestText(template, claim);
    case 'range':
      return rangeText(template, claim);
    case 'factor':
    case 'multiple':
      return divisibilityText(claim);
    case 'squares':
      return squaresText(template, claim);
    case 'like-roots':
      return simplifiedKeys(template) + likeRootsText(claim);
  }
}

function largestText(template: Template, { split, rivals, bound }: Largest): string {
  const part = nameOf(split.part);
  const operands = [split.part, ...rivals];
  const count = operands.length;
  const rank = count > 2 ? 'largest' : 'larger';
  const choice = `Swapping ${listed(operands.map(nameOf))} gives nothing new, so let ${part} be the ${rank} (a tie is fine).`;
  if (split.operator === 'add') {
    const share = `${SHARES[count - 2] ?? `1/${count}`} of ${printQuantity(split.total)}`;
    return `${choice} Then ${part} is at least ${share}, which is ${decimalOf(bound) ?? printQuantity(bound)}.`;
  }
  const most = calculate('power', bound, whole(count));
  if (!most || signOf(bound) === 0) return `${choice} It cannot be 0.`;
  const factor = printValueOf(template, split.part, bound);
  const form = joined(
    'multiply',
    operands.map((_, index) => ({ kind: 'blank', index })),
  );
  const product = printLabeled(form, () => factor);
  return `${choice} Then ${part} is more than ${factor}, because ${product} is only ${printQuantity(most)}.`;
}

function rangeText(template: Template, claim: Range): string {
  const { split, least, most, isOtherPositive } = claim;
  const [part, other] = [nameOf(split.part), nameOf(split.other)];
  const isOpposed = split.operator === 'add' || split.operator === 'multiply';
  const reachOf = ({ other: value, filling }: Limit): string =>
    !filling || split.other.kind === 'blank' || signOf(value) === 0
      ? printValueOf(template, split.other, value)
      : worked(printFilled({ ...template, left: split.other }, filling), value);

  if (least?.filling && most?.filling && isSum(split.operator)) {
    const [from, to] = (isOpposed ? [most, least] : [least, most]).map(reachOf);
    const allowed = `from ${boundOf(template, claim, least)} up to ${boundOf(template, claim, most)}`;
    return `${other} can only go from ${from} up to ${to}, so ${part} must be somewhere ${allowed}.`;
  }
  const sentenceOf = (limit: Limit): string => {
    if (!limit.filling) {
      return `${other} is always above 0, so ${part} must be ${limit === least ? 'more' : 'less'} than ${printQuantity(limit.part)}.`;
    }
    const isOtherLeast = (limit === least) !== isOpposed;
    const verb =
      isOtherLeast && !isSum(split.operator) && !isOtherPositive ? 'has to be above 0, which makes it' : 'is';
    const premise = `${other} ${verb} at ${isOtherLeast ? 'least' : 'most'} ${reachOf(limit)}`;
    return `${premise}, so ${part} must be at ${limit === least ? 'least' : 'most'} ${boundOf(template, claim, limit)}.`;
  };
  return [least, most].flatMap((limit) => (limit ? sentenceOf(limit) : [])).join(' ');
}

/** `58 − 9 = 49`, or `112 ÷ 9 (as a whole number, 13 or more)`. */
function boundOf(template: Template, { split, least, isWhole }: Range, limit: Limit): string {
  const known = printValueOf(template, split.other, limit.other);
  const step = inverseStep(split.operator, split.isPartFirst, known, printQuantity(split.total));
  if (!step || MASTER.same(limit.part, split.total)) return printQuantity(limit.part);
  const [operator, ...operands] = step;
  const sum = printStep(operator, operands);
  if (wholeOf(limit.part) !== undefined) return worked(sum, limit.part);
  if (isWhole) {
    const rounded = whole((limit === least ? Math.ceil : Math.floor)(MASTER.toNumber(limit.part)));
    return `${sum} (as a whole number, ${printQuantity(rounded)} or ${limit === least ? 'more' : 'less'})`;
  }
  const decimal = decimalOf(limit.part);
  return decimal ? `${sum} (which is ${decimal})` : worked(sum, limit.part);
}

function divisibilityText({ kind, split }: Divisibility): string {
  const [part, other, total] = [nameOf(split.part), nameOf(split.other), printQuantity(split.total)];
  if (kind === 'multiple') return `${other} is a whole number, so ${part} must be a multiple of ${total}.`;
  if (split.operator === 'power') {
    return `A power multiplies ${part} by itself again and again, so ${part} must be a factor of ${total}.`;
  }
  const pair = listed(blanksOf(split.part)[0] < blanksOf(split.other)[0] ? [part, other] : [other, part]);
  return `${pair} are whole numbers that multiply to ${total}, so ${part} must be a factor of ${total}.`;
}

function squaresText({ keypad }: Template, { split }: Squares): string {
  const { total } = split;
  const example = keypad.find(({ quantity }) => (wholeOf(quantity) ?? 0n) > 1n && !MASTER.same(quantity, total));
  const rewritten = [total, ...(example ? [example.quantity] : [])]
    .filter((value) => printQuantity(value) !== printAsRoot(value))
    .map((value) => `${printQuantity(value)} = ${printAsRoot(value)}`);
  const square = printAsRoot(total).replace('√', '');
  const rule = 'Roots multiply under one sign, as in √2 × √3 = √6, so write every number as a root';
  const upshot = `The numbers under the signs must multiply to ${square}, so each of them is a factor of ${square}.`;
  return `${rule}${rewritten.length > 0 ? `, like ${listed(rewritten)}` : ''}. ${upshot}`;
}

function simplifiedKeys({ keypad }: Template): string {
  const equations = keypad
    .filter(({ label, quantity }) => label.includes('√') && quantity.exact && label !== printQuantity(quantity))
    .map(({ label, quantity }) => worked(label, quantity));
  return equations.length > 0 ? `First simplify the roots on the keypad: ${listed(equations)}. ` : '';
}

function likeRootsText({ split, radicands, reason }: LikeRoots): string {
  const [part, other, total] = [nameOf(split.part), nameOf(split.other), printQuantity(split.total)];
  const roots = radicands.filter((radicand) => radicand > 1n).map((radicand) => `√${radicand}`);
  const mayBeRootless = radicands[0] === 1n;
  const multiple = `a multiple of ${listed(roots, 'or')}`;
  const rootless = `So ${part} must ${split.part.kind === 'blank' ? 'be a key' : 'work out to a number'} with no root in it.`;

  if (reason === 'unpaired') {
    const example = split.operator === 'multiply' ? '√5 × √5 = 5' : '(2√5) ÷ √5 = 2';
    const rule = `There is no root in ${total}, and a root goes away only when it meets a like root, as in ${example}.`;
    if (roots.length === 0) return `${rule} But ${part} and ${other} are never multiples of the same root. ${rootless}`;
    const shared = `With these keys, that can happen only for ${listed(roots)}.`;
    return `${rule} ${shared} So ${part} ${mayBeRootless ? 'either has no root or is' : 'must be'} ${multiple}.`;
  }
  if (roots.length === 0) {
    return reason === 'single'
      ? `If ${part} were a multiple of a root, ${other} would have to cancel it, and that would leave 0, not ${total}. ${rootless}`
      : `There is no root in ${total}, and ${other} could never cancel a root in ${part}. ${rootless}`;
  }
  const rule = 'Only like roots can combine or cancel, as in 3√5 − √5 = 2√5.';
  if (radicands.length === 1) return `${rule} To make ${total}, then, ${part} must be ${multiple}.`;
  const allowed = mayBeRootless ? `have no root but ${listed(roots, 'or')}` : `be made of ${listed(roots)} alone`;
  return `${rule} A root in ${part} must either be in ${total} too or be canceled by ${other}. So ${part} must ${allowed}.`;
}
