import { type BinaryOperator, type Expression, operation } from '../../../math/expression.ts';
import { type Filling, printFilled } from '../filling.ts';
import { labelOf } from '../keypad.ts';
import { MASTER, printLabeled, printQuantity, printStep, type Quantity } from '../quantity.ts';
import { blanksOf, type Template } from '../template.ts';
import type * as Claims from './claims.ts';
import type { ExplanationStep } from './explanation.ts';
import { calculate, hasRoot, inverseStep, signOf, squareOf, whole, wholeOf } from './numbers.ts';
import { isSum } from './splits.ts';

const MOST_SOLUTIONS_REPEATED = 12;
const MOST_VALUES_NAMED = 8;
const SHARES = ['half', 'a third', 'a quarter', 'a fifth'];

export function letterOf(blank: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + blank);
}

function nameOf(part: Expression): string {
  return printLabeled(part, letterOf);
}

/** `2, 3 and 5` */
function listed(items: readonly string[], word: 'and' | 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');
}

function printGoal({ expression, total }: Claims.Goal): string {
  return `${nameOf(expression)} = ${printQuantity(total)}`;
}

function printOperands(operator: BinaryOperator, left: Quantity, right: Quantity): string {
  return printStep(operator, [left, right].map(printQuantity));
}

/** `47 − 9 = 38`, or just `6 − √3` where there is nothing to work out. */
function worked(sum: string, result: Quantity): string {
  const printed = printQuantity(result);
  return sum === printed ? sum : `${sum} = ${printed}`;
}

/** How the part follows from the total and the other operand. */
function backward({ operator, isPartFirst, total }: Claims.Split, other: Quantity): string {
  const step = inverseStep(operator, isPartFirst, other, total);
  return step ? printOperands(...step) : '';
}

/** The argument in words: one step for each claim. */
export function stepsOf(template: Template, claims: readonly Claims.Claim[]): ExplanationStep[] {
  const letters = blanksOf(template.left).map(letterOf);
  const equation = `${nameOf(template.left)} = ${labelOf(template.right)}`;
  const naming = `Call the ${letters.length > 1 ? 'blanks' : 'blank'} ${listed(letters, 'and')}, so that ${equation}.`;
  return claims.map((claim, position) => {
    if (claim.kind === 'search') return { text: searchText(claim) };
    const step =
      claim.kind === 'cases' ? casesStep(template, claim, claims) : { text: textOf(template, claim, claims) };
    return position === 0 ? { ...step, text: `${naming} ${step.text}` } : step;
  });
}

function textOf(
  template: Template,
  claim: Exclude<Claims.Claim, Claims.Cases | Claims.Search>,
  claims: readonly Claims.Claim[],
): string {
  switch (claim.kind) {
    case 'undo':
      return undoText(claim);
    case 'unroot':
      return unrootText(claim);
    case 'largest':
      return largestText(claim);
    case 'range':
      return rangeText(template, claim);
    case 'factor':
    case 'multiple':
      return divisibilityText(claim);
    case 'squares':
      return squaresText(template, claim);
    case 'like-roots':
      return likeRootsText(template, claim);
    case 'conclusion':
      return conclusionText(template, claim, claims);
  }
}

function undoText({ split, value }: Claims.Undo): string {
  const { operator, part, other, isPartFirst, total } = split;
  const constant = labelOf(other);
  const goal = printGoal({ expression: part, total: value });
  if (operator === 'add') return `Take ${constant} from both sides: ${goal}.`;
  if (operator === 'multiply') return `Divide both sides by ${constant}: ${goal}.`;
  if (operator === 'power') {
    const operands = [printQuantity(value), constant];
    const power = printStep(operator, isPartFirst ? operands : operands.reverse());
    return `${power} = ${printQuantity(total)}, and no other value of ${nameOf(part)} gives that. So ${goal}.`;
  }
  if (isPartFirst) {
    return operator === 'subtract'
      ? `Add ${constant} to both sides: ${goal}.`
      : `Multiply both sides by ${constant}: ${goal}.`;
  }
  const action = operator === 'subtract' ? 'take away' : 'divide by';
  return `To get from ${constant} to ${printQuantity(total)} you must ${action} ${printQuantity(value)}, so ${goal}.`;
}

function unrootText({ from, to }: Claims.Unroot): string {
  const merged = nameOf(operation('root', to.expression));
  if (merged === nameOf(from.expression)) return `Square both sides: ${printGoal(to)}.`;
  return `The roots can go under one sign: ${nameOf(from.expression)} = ${merged}. Now square both sides: ${printGoal(to)}.`;
}

function largestText({ split, rivals, bound }: Claims.Largest): string {
  const part = nameOf(split.part);
  const count = rivals.length + 1;
  const names = listed([split.part, ...rivals].map(nameOf), 'and');
  const opening = `Swapping ${names} gives nothing new, so let ${part} be the ${count > 2 ? 'largest' : 'larger'}`;
  const choice = `${opening} (a tie is fine).`;
  if (split.operator === 'add') {
    const share = `${SHARES[count - 2] ?? `1/${count}`} of ${printQuantity(split.total)}`;
    return `${choice} Then ${part} is at least ${share}, which is ${printMixed(bound)}.`;
  }
  const factor = printQuantity(bound);
  if (signOf(bound) === 0) return `${choice} It cannot be 0.`;
  const product = printLabeled(
    Array.from({ length: count }, (): Expression => ({ kind: 'blank', index: 0 })).reduce((left, right) =>
      operation('multiply', left, right),
    ),
    () => factor,
  );
  const most = calculate('power', bound, whole(count));
  return `${choice} Then ${part} is more than ${factor}, because ${product} is only ${most && printMixed(most)}.`;
}

/** Adds a decimal to a number whose size is hard to see. */
function printMixed(value: Quantity): string {
  return printQuantity(value) + sizeNote(value);
}

function sizeNote(value: Quantity): string {
  const size = MASTER.toNumber(value);
  if (wholeOf(value) !== undefined || (!hasRoot(value) && Math.abs(size) < 1)) return '';
  const decimal = `${Number(size.toFixed(2))}`.replace('-', '−');
  return !hasRoot(value) && Number.isInteger(size * 4) ? ` (that is, ${decimal})` : ` (about ${decimal})`;
}

function rangeText(template: Template, { split, least, most, isWhole }: Claims.Range): string {
  const { operator, part, other } = split;
  const isOpposed = operator === 'add' || operator === 'multiply';
  const sentence = (limit: Claims.Limit, isLeast: boolean): string => {
    const isOtherLeast = isLeast !== isOpposed;
    const example = printFilled({ ...template, left: other }, limit.filling);
    const extreme = other.kind === 'blank' || signOf(limit.other) === 0 ? undefined : worked(example, limit.other);
    const reach = `${isOtherLeast ? 'least' : 'most'} ${extreme ?? printAs(template, other, limit.other)}`;
    const isPositiveOnly = isOtherLeast && !isSum(operator);
    const premise = `${nameOf(other)} ${isPositiveOnly ? 'must be above 0, which makes it' : 'is'} at ${reach}`;
    return `${premise}, so ${nameOf(part)} is at ${isLeast ? 'least' : 'most'} ${boundOf(limit, isLeast)}.`;
  };
  const boundOf = (limit: Claims.Limit, isLeast: boolean): string => {
    if (MASTER.same(limit.part, split.total)) return printQuantity(limit.part);
    const sum = backward(split, limit.other);
    if (!isWhole || wholeOf(limit.part) !== undefined) return worked(sum, limit.part) + sizeNote(limit.part);
    const rounded = (isLeast ? Math.ceil : Math.floor)(MASTER.toNumber(limit.part));
    return `${sum}, which for a whole number means ${printQuantity(whole(rounded))} or ${isLeast ? 'more' : 'less'}`;
  };
  return [least && sentence(least, true), most && sentence(most, false)].filter(Boolean).join(' ');
}

function divisibilityText({ kind, split }: Claims.Divisibility): string {
  const [part, other, total] = [nameOf(split.part), nameOf(split.other), printQuantity(split.total)];
  if (kind === 'multiple') return `${other} is a whole number, so ${part} must be a multiple of ${total}.`;
  if (split.operator === 'power') {
    return `A power multiplies ${part} by itself again and again, so ${part} must be a factor of ${total}.`;
  }
  return `${part} and ${other} are whole numbers that multiply to ${total}, so ${part} must be a factor of ${total}.`;
}

/** `√36` for 6. */
function printAsRoot(value: Quantity): string {
  const square = squareOf(value);
  return square ? printStep('root', [printQuantity(square)]) : printQuantity(value);
}

function squaresText({ keypad }: Template, { split }: Claims.Squares): string {
  const example = keypad.find(({ quantity }) => (wholeOf(quantity) ?? 0n) > 1n && !MASTER.same(quantity, split.total));
  const rewritten = [split.total, ...(example ? [example.quantity] : [])]
    .map((value) => `${printQuantity(value)} = ${printAsRoot(value)}`)
    .filter((equation) => new Set(equation.split(' = ')).size > 1);
  const square = printAsRoot(split.total).slice(1);
  return [
    'Roots multiply under one sign, as in √2 × √3 = √6, so think of every number as a root',
    rewritten.length > 0 ? `: ${listed(rewritten, 'and')}.` : '.',
    ` The numbers under the signs must multiply to ${square}, so the one for ${nameOf(split.part)} is a factor of ${square}.`,
  ].join('');
}

function likeRootsText({ keypad }: Template, { split, radicands, reason }: Claims.LikeRoots): string {
  const [part, other, total] = [nameOf(split.part), nameOf(split.other), printQuantity(split.total)];
  const roots = radicands.filter((radicand) => radicand > 1n).map((radicand) => `√${radicand}`);
  const multiple = `a multiple of ${listed(roots, 'or')}`;
  const simplified = keypad
    .filter(({ label, quantity }) => label.includes('√') && quantity.exact && label !== printQuantity(quantity))
    .map(({ label, quantity }) => `${label} = ${printQuantity(quantity)}`);
  const opening = simplified.length > 0 ? `Simplify the roots on the keypad: ${listed(simplified, 'and')}. ` : '';
  const rootless = `${part} must come out with no root`;

  if (reason === 'unpaired') {
    const example = split.operator === 'multiply' ? '√5 × √5 = 5' : '2√5 ÷ √5 = 2';
    const rule = `${total} has no root, and a root only goes away when it meets a like root, as in (${example}).`;
    const offer = roots.length > 0 ? `can match only ${listed(roots, 'and')}` : 'can match none';
    const options = radicands[0] > 1n ? `${part} must be ${multiple}` : `${part} either has no root or is ${multiple}`;
    return `${opening}${rule.replace(/\((.*)\)/, '$1')} Of the roots that ${part} could have, ${other} ${offer}. So ${roots.length > 0 ? options : rootless}.`;
  }
  if (roots.length === 0) {
    const why =
      reason === 'single'
        ? `If ${part} came out as a multiple of a root, ${other} would have to cancel it, leaving 0 and not ${total}.`
        : `${total} has no root, and ${other} can never cancel one in ${part}.`;
    return `${opening}${why} So ${rootless}.`;
  }
  const rule = 'Only like roots can combine or cancel, as in 3√5 − √5 = 2√5.';
  if (radicands.length === 1) return `${opening}${rule} To make ${total}, ${part} must be ${multiple}.`;
  const allowed =
    radicands[0] > 1n ? `be made of ${listed(roots, 'and')} alone` : `have no root but ${listed(roots, 'or')}`;
  return `${opening}${rule} Any root in ${part} must be in ${total} too, or be canceled by ${other}. So ${part} must ${allowed}.`;
}

/** A value of a part, written like the key if the part is one blank. */
function printAs({ keypad }: Template, part: Expression, value: Quantity): string {
  const key = part.kind === 'blank' && keypad.find(({ quantity }) => MASTER.same(quantity, value));
  return key ? key.label : printQuantity(value);
}

function casesStep(
  template: Template,
  { split, cases }: Claims.Cases,
  claims: readonly Claims.Claim[],
): ExplanationStep {
  const [part, other] = [nameOf(split.part), nameOf(split.other)];
  if (cases.length === 0) return { text: `No keys can give ${part} such a value.` };
  const asRoots = claims.some(({ kind }) => kind === 'squares');
  const show = (of: Expression, value: Quantity): string =>
    asRoots ? printAsRoot(value) : printAs(template, of, value);
  const outcomeOf = ({ partner, isPossible, solutions }: Claims.Case): string => {
    if (solutions.length > 0) return solutions.map((solution) => printFilled(template, solution)).join('; ');
    if (isPossible) return 'already found above';
    if (!partner) return 'none';
    return split.other.kind === 'blank' ? 'none: no such key' : 'none: the keys cannot make that';
  };
  const hasPartners = cases.some(({ partner }) => partner);
  const rows = cases.map((row) => {
    const partner = row.partner ? show(split.other, row.partner) : row.isPossible ? 'anything' : 'impossible';
    return [show(split.part, row.value), ...(hasPartners ? [partner] : []), outcomeOf(row)];
  });

  const isNarrowed = claims.some((claim) => 'split' in claim && claim.split === split && claim.kind !== 'cases');
  const values = listed(
    rows.map(([value]) => value),
    'or',
  );
  const possible = rows.length > MOST_VALUES_NAMED ? `one of ${rows.length} values` : values;
  const lead = !isNarrowed
    ? `Go through every value that ${part} can have.`
    : split.part.kind === 'blank'
      ? `That means ${part} can only be ${possible}.`
      : `With that in mind, the keys can only make ${part} equal to ${possible}.`;
  const task = hasPartners
    ? `${rows.length > 1 ? 'For each, work' : 'Work'} out what ${other} must be, and look for keys that make it.`
    : `${rows.length > 1 ? 'For each, try' : 'Try'} to reach ${printQuantity(split.total)}.`;
  const columns = [`If ${part} is`, ...(hasPartners ? [`then ${other} must be`] : []), 'Solutions'];
  return { text: `${lead} ${task}`, table: { columns, rows } };
}

function searchText({ fillings }: Claims.Search): string {
  const total = fillings.toLocaleString('en-US');
  return `No shortcut was found for this puzzle, so a computer search has covered all ${total} ways to fill it in.`;
}

function conclusionText(template: Template, claim: Claims.Conclusion, claims: readonly Claims.Claim[]): string {
  const { solutions, hasRearrangements } = claim;
  if (solutions.length === 0) return 'So there is no solution.';
  const count = solutions.length > 1 ? `are exactly ${solutions.length} solutions` : 'is exactly one solution';
  const opening = `So there ${count}${hasRearrangements ? ', not counting the same ones in another order' : ''}`;
  if (solutions.length > MOST_SOLUTIONS_REPEATED && claims.some(({ kind }) => kind === 'cases')) {
    return `${opening}. They are all in the table.`;
  }
  const write = (solution: Filling): string => printFilled(template, solution);
  return `${opening}: ${solutions.map(write).join('; ')}.`;
}
