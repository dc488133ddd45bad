import { listed } from '../../../language/english.ts';
import { grouped } from '../../../language/numbers.ts';
import { type Expression, operation } from '../../../math/expression.ts';
import { printFilled } from '../rules/filling.ts';
import { labelOf, MAX_CHOICES } from '../rules/keypad.ts';
import { printStep } from '../rules/labels.ts';
import { compareQuantities, MASTER, printQuantity, type Quantity } from '../rules/quantity.ts';
import { blanksOf, type Template } from '../rules/template.ts';
import type { Case, Cases, Claim, Conclusion, Goal, Search, Undo, Unroot } from './claims.ts';
import type { ExplanationStep, ExplanationTable } from './explanation.ts';
import { narrowingText } from './narrowing-prose.ts';
import { letterOf, nameOf, printAsRoot, printValueOf } from './words.ts';

const MAX_SOLUTIONS_REPEATED = 12;
const MAX_VALUES_NAMED = 8;

/** The argument in words: one step for each claim. */
export function stepsOf(template: Template, claims: readonly Claim[]): ExplanationStep[] {
  const letters = blanksOf(template.left).map(letterOf);
  const equation = `${nameOf(template.left)} = ${labelOf(template.right)}`;
  const naming = `Call the ${letters.length > 1 ? 'blanks' : 'blank'} ${listed(letters)}, so that ${equation}.`;
  return claims.map((claim, position) => {
    const step = stepOf(template, claim, claims[position - 1], claims);
    return position === 0 && claim.kind !== 'search' ? { ...step, text: `${naming} ${step.text}` } : step;
  });
}

function stepOf(template: Template, claim: Claim, previous: Claim | undefined, all: readonly Claim[]): ExplanationStep {
  switch (claim.kind) {
    case 'undo':
      return { text: undoText(claim) };
    case 'unroot':
      return { text: unrootText(claim) };
    case 'cases': {
      const isNarrowed = !!previous && previous.kind !== 'undo' && previous.kind !== 'unroot';
      return casesStep(
        template,
        claim,
        isNarrowed,
        all.some(({ kind }) => kind === 'squares'),
      );
    }
    case 'search':
      return { text: searchText(claim) };
    case 'conclusion':
      return { text: conclusionText(template, claim, previous?.kind === 'cases') };
    default:
      return { text: narrowingText(template, claim) };
  }
}

function printGoal({ expression, total }: Goal): string {
  return `${nameOf(expression)} = ${printQuantity(total)}`;
}

function undoText({ split, value }: Undo): string {
  const { operator, part, isPartFirst } = split;
  const [constant, total] = [labelOf(split.other), printQuantity(split.total)];
  const goal = printGoal({ expression: part, total: value });
  if (operator === 'add') return `Take ${constant} from both sides: ${goal}.`;
  if (operator === 'multiply') return `Divide both sides by ${constant}: ${goal}.`;
  if (operator === 'power') {
    const operands = [printQuantity(value), constant];
    const power = printStep(operator, isPartFirst ? operands : operands.reverse());
    return `We need ${goal}, because ${power} = ${total} and no other value that ${nameOf(part)} can have gives that.`;
  }
  if (!isPartFirst) {
    const action = operator === 'subtract' ? 'take away' : 'divide by';
    return `To get from ${constant} to ${total} you must ${action} ${printQuantity(value)}, so ${goal}.`;
  }
  return `${operator === 'subtract' ? `Add ${constant} to both sides` : `Multiply both sides by ${constant}`}: ${goal}.`;
}

function unrootText({ from, to }: Unroot): string {
  const [before, merged] = [from.expression, operation('root', to.expression)].map(nameOf);
  if (before === merged) return `Square both sides: ${printGoal(to)}.`;
  return `The roots can go under one sign: ${before} = ${merged}. Now square both sides: ${printGoal(to)}.`;
}

function casesStep(template: Template, claim: Cases, isNarrowed: boolean, asRoots: boolean): ExplanationStep {
  const { split, cases } = claim;
  const part = nameOf(split.part);
  if (cases.length === 0) return { text: `The keys cannot make any such value of ${part}.` };
  const values = cases
    .map(({ value }) => value)
    .sort(compareQuantities)
    .map((value) => printValueOf(template, split.part, value));
  const isSeveral = values.length > 1;
  const keyValues = new Set(template.keypad.map(({ quantity }) => quantity).map(MASTER.identifier()));
  // With both 2 and √4 on the keypad, one row stands for two keys.
  const noun = split.part.kind === 'blank' && keyValues.size === template.keypad.length ? 'key' : 'value';
  const amount = isSeveral ? `${values.length} ${noun}s` : `one ${noun}`;
  const survivors =
    noun === 'key' ? `That leaves just ${amount} for ${part}` : `The keys can make just ${amount} of ${part} like that`;
  const lead = isNarrowed
    ? `${survivors}${values.length > MAX_VALUES_NAMED ? '' : `: ${listed(values)}`}.`
    : `Go through every ${noun === 'key' ? `key that ${part} could be` : `value that ${part} can have`}.`;
  const table = tableOf(template, claim, asRoots);
  const task =
    table.columns.length > 2
      ? `work out what ${nameOf(split.other)} must be, and see whether the keys can make it`
      : `see whether any keys give ${printQuantity(split.total)}`;
  return { text: `${lead} ${isSeveral ? 'For each,' : 'Now'} ${task}.`, table };
}

function tableOf(template: Template, { split, cases }: Cases, asRoots: boolean): ExplanationTable {
  const show = (part: Expression, value: Quantity): string => {
    const usual = printValueOf(template, part, value);
    if (!asRoots) return usual;
    return usual.includes('√') ? printAsRoot(value) : `${usual} = ${printAsRoot(value)}`;
  };
  const hasPartners = cases.some(({ partner }) => partner);
  const rowOf = ({ value, partner, isPossible, solutions }: Case): string[] => {
    const needed = partner ? show(split.other, partner) : isPossible ? 'anything that is allowed' : 'nothing works';
    const found = solutions.map((solution) => printFilled(template, solution)).join('; ');
    return [show(split.part, value), ...(hasPartners ? [needed] : []), found || (isPossible ? 'found above' : 'none')];
  };
  const partnerColumn = hasPartners ? [`${nameOf(split.other)} must be`] : [];
  return { columns: [`If ${nameOf(split.part)} is`, ...partnerColumn, 'Solutions'], rows: cases.map(rowOf) };
}

function searchText({ fillings }: Search): string {
  if (fillings <= MAX_CHOICES) return 'There are so few ways to fill this in that you can try them all.';
  const total = grouped(fillings);
  return `No shortcut was found for this puzzle, so a computer search has covered all ${total} ways to fill it in.`;
}

function conclusionText(template: Template, { solutions, hasRearrangements }: Conclusion, hasTable: boolean): string {
  if (solutions.length === 0) return 'So there is no solution.';
  const count = solutions.length > 1 ? `are exactly ${solutions.length} solutions` : 'is exactly one solution';
  const opening = `So${hasRearrangements ? ', apart from changes of order,' : ''} there ${count}`;
  if (hasTable && solutions.length > MAX_SOLUTIONS_REPEATED) return `${opening}. They are all in the table.`;
  return `${opening}: ${solutions.map((solution) => printFilled(template, solution)).join('; ')}.`;
}
