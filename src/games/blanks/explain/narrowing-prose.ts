import { joined, listed, message, type Text } from '../../../core/message.ts';
import { printFilled } from '../rules/filling.ts';
import { printLabeled, printStep } from '../rules/labels.ts';
import { MASTER, printQuantity } from '../rules/quantity.ts';
import { blanksOf, type Template } from '../rules/template.ts';
import type { Divisibility, Largest, LikeRoots, Limit, Narrowing, Range, Squares } from './claims.ts';
import { calculate, inverseStep, signOf, whole, wholeOf } from './numbers.ts';
import { joined as chainOf, isSum } from './splits.ts';
import { decimalOf, nameOf, printAsRoot, printValueOf, worked } from './words.ts';

const zero = '0';

export function narrowingText(template: Template, claim: Narrowing): Text {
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
      return joined([...simplifiedKeys(template), ...likeRootsSentences(claim)]);
  }
}

function largestText(template: Template, { split, rivals, bound }: Largest): Text {
  const part = nameOf(split.part);
  const operands = [split.part, ...rivals];
  const count = operands.length;
  const choice = message('blanks.argument.largest', { count, operands: listed(operands.map(nameOf)), part });
  if (split.operator === 'add') {
    const share = { count, share: `1/${count}`, total: printQuantity(split.total) };
    const least = decimalOf(bound) ?? printQuantity(bound);
    return joined([choice, message('blanks.argument.largestTerm', { ...share, part, bound: least })]);
  }
  const most = calculate('power', bound, whole(count));
  if (!most || signOf(bound) === 0) return joined([choice, message('blanks.argument.largestNotZero', { zero })]);
  const factor = printValueOf(template, split.part, bound);
  const form = chainOf(
    'multiply',
    operands.map((_, index) => ({ kind: 'blank', index })),
  );
  const product = printLabeled(form, () => factor);
  return joined([
    choice,
    message('blanks.argument.largestFactor', { part, factor, product, most: printQuantity(most) }),
  ]);
}

function rangeText(template: Template, claim: Range): Text {
  const { split, least, most, isOtherPositive } = claim;
  const [part, other] = [nameOf(split.part), nameOf(split.other)];
  const isOpposed = split.operator === 'add' || split.operator === 'multiply';
  const reachOf = ({ other: value, filling }: Limit): string =>
    !filling || split.other.kind === 'blank' || signOf(value) === 0
      ? printValueOf(template, split.other, value)
      : worked(printFilled({ ...template, left: split.other }, filling), value);

  if (least?.filling && most?.filling && isSum(split.operator)) {
    const [from, to] = (isOpposed ? [most, least] : [least, most]).map(reachOf);
    const allowed = { least: boundOf(template, claim, least), most: boundOf(template, claim, most) };
    return message('blanks.argument.range', { other, from, to, part, ...allowed });
  }
  const sentenceOf = (limit: Limit): Text => {
    const isLeast = limit === least;
    if (!limit.filling) {
      return message('blanks.argument.otherPositive', { isLeast, other, zero, part, bound: printQuantity(limit.part) });
    }
    const values = { isLeast, other, reach: reachOf(limit), part, bound: boundOf(template, claim, limit) };
    if (isLeast === isOpposed) return message('blanks.argument.otherAtMost', values);
    if (isSum(split.operator) || isOtherPositive) return message('blanks.argument.otherAtLeast', values);
    return message('blanks.argument.otherMustBePositive', { ...values, zero });
  };
  return joined([least, most].flatMap((limit) => (limit ? sentenceOf(limit) : [])));
}

/** `58 − 9 = 49`, or `112 ÷ 9 (as a whole number, 13 or more)`. */
function boundOf(template: Template, { split, least, isWhole }: Range, limit: Limit): Text {
  const known = printValueOf(template, split.other, limit.other);
  const step = inverseStep(split.operator, split.isPartFirst, known, printQuantity(split.total));
  if (!step || MASTER.same(limit.part, split.total)) return printQuantity(limit.part);
  const [operator, ...operands] = step;
  const sum = printStep(operator, operands);
  if (wholeOf(limit.part) !== undefined) return worked(sum, limit.part);
  if (isWhole) {
    const rounded = whole((limit === least ? Math.ceil : Math.floor)(MASTER.toNumber(limit.part)));
    const id = limit === least ? 'blanks.argument.roundedUp' : 'blanks.argument.roundedDown';
    return message(id, { sum, rounded: printQuantity(rounded) });
  }
  const decimal = decimalOf(limit.part);
  return decimal ? message('blanks.argument.withDecimal', { sum, decimal }) : worked(sum, limit.part);
}

function divisibilityText({ kind, split }: Divisibility): Text {
  const [part, other, total] = [nameOf(split.part), nameOf(split.other), printQuantity(split.total)];
  if (kind === 'multiple') return message('blanks.argument.multiple', { other, part, total });
  if (split.operator === 'power') return message('blanks.argument.factorOfPower', { part, total });
  const [first, second] = blanksOf(split.part)[0] < blanksOf(split.other)[0] ? [part, other] : [other, part];
  return message('blanks.argument.factor', { first, second, total, part });
}

function squaresText({ keypad }: Template, { split }: Squares): Text {
  const { total } = split;
  const key = keypad.find(({ quantity }) => (wholeOf(quantity) ?? 0n) > 1n && !MASTER.same(quantity, total));
  const rewritten = [total, ...(key ? [key.quantity] : [])]
    .filter((value) => printQuantity(value) !== printAsRoot(value))
    .map((value) => `${printQuantity(value)} = ${printAsRoot(value)}`);
  const square = printAsRoot(total).replace('√', '');
  const example = '√2 × √3 = √6';
  const rule =
    rewritten.length > 0
      ? message('blanks.argument.asRootsLike', { example, rewritten: listed(rewritten) })
      : message('blanks.argument.asRoots', { example });
  return joined([rule, message('blanks.argument.squares', { square })]);
}

function simplifiedKeys({ keypad }: Template): Text[] {
  const equations = keypad
    .filter(({ label, quantity }) => label.includes('√') && quantity.exact && label !== printQuantity(quantity))
    .map(({ label, quantity }) => worked(label, quantity));
  return equations.length > 0 ? [message('blanks.argument.simplifyKeys', { equations: listed(equations) })] : [];
}

function likeRootsSentences({ split, radicands, reason }: LikeRoots): Text[] {
  const [part, other, total] = [nameOf(split.part), nameOf(split.other), printQuantity(split.total)];
  const roots = radicands.filter((radicand) => radicand > 1n).map((radicand) => `√${radicand}`);
  const [all, any] = [listed(roots), listed(roots, 'or')];
  const mayBeRootless = radicands[0] === 1n;
  const isKey = split.part.kind === 'blank';
  const rootless = message(isKey ? 'blanks.argument.rootlessKey' : 'blanks.argument.rootlessValue', { part });

  if (reason === 'unpaired') {
    const example = split.operator === 'multiply' ? '√5 × √5 = 5' : '(2√5) ÷ √5 = 2';
    const rule = message('blanks.argument.rootsPair', { total, example });
    if (roots.length === 0) return [rule, message('blanks.argument.neverPaired', { part, other }), rootless];
    const upshot = mayBeRootless ? 'blanks.argument.rootlessOrMultiple' : 'blanks.argument.multipleOfRoot';
    return [rule, message('blanks.argument.pairedOnlyFor', { roots: all }), message(upshot, { part, roots: any })];
  }
  if (roots.length === 0) {
    return reason === 'single'
      ? [message('blanks.argument.cancelsToZero', { part, other, zero, total }), rootless]
      : [message('blanks.argument.neverCanceled', { total, other, part }), rootless];
  }
  const rule = message('blanks.argument.likeRoots', { example: '3√5 − √5 = 2√5' });
  if (radicands.length === 1) return [rule, message('blanks.argument.multipleToMake', { total, part, roots: any })];
  const upshot = mayBeRootless
    ? message('blanks.argument.noRootBut', { part, roots: any })
    : message('blanks.argument.madeOfRoots', { part, roots: all });
  return [rule, message('blanks.argument.keptOrCanceled', { part, total, other }), upshot];
}
