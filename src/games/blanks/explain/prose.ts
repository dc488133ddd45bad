import { joined, listed, message, type Text } from '../../../core/message.ts';
import { type Expression, operation } from '../../../math/expression.ts';
import { inBrief } from '../rules/brief.ts';
import { type Filling, printFilled } from '../rules/filling.ts';
import { labelOf } from '../rules/keypad.ts';
import { printStep } from '../rules/labels.ts';
import { compareQuantities, MASTER, printQuantity, type Quantity } from '../rules/quantity.ts';
import { MAX_CHOICES } from '../rules/read-keypad.ts';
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
  const naming = message('blanks.argument.naming', { count: letters.length, letters: listed(letters), equation });
  return claims.map((claim, position) => {
    const { text, table } = stepOf(template, claim, claims[position - 1], claims);
    const step = { text: inBrief(position === 0 && claim.kind !== 'search' ? joined([naming, text]) : text) };
    return table ? { ...step, table: { ...table, rows: table.rows.map((row) => row.map(inBrief)) } } : step;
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

function undoText({ split, value: needed }: Undo): Text {
  const { operator, part, isPartFirst } = split;
  const [constant, total, value] = [labelOf(split.other), printQuantity(split.total), printQuantity(needed)];
  const goal = printGoal({ expression: part, total: needed });
  if (operator === 'add') return message('blanks.argument.subtractFromBoth', { constant, goal });
  if (operator === 'multiply') return message('blanks.argument.divideBoth', { constant, goal });
  if (operator === 'power') {
    const power = `${printStep(operator, isPartFirst ? [value, constant] : [constant, value])} = ${total}`;
    return message('blanks.argument.undoPower', { goal, power, part: nameOf(part) });
  }
  if (!isPartFirst) {
    const id = operator === 'subtract' ? 'blanks.argument.mustSubtract' : 'blanks.argument.mustDivide';
    return message(id, { constant, total, value, goal });
  }
  return message(operator === 'subtract' ? 'blanks.argument.addToBoth' : 'blanks.argument.multiplyBoth', {
    constant,
    goal,
  });
}

function unrootText({ from, to }: Unroot): Text {
  const [before, merged] = [from.expression, operation('root', to.expression)].map(nameOf);
  const goal = printGoal(to);
  if (before === merged) return message('blanks.argument.squareBoth', { goal });
  return message('blanks.argument.mergeRoots', { merging: `${before} = ${merged}`, goal });
}

function casesStep(template: Template, claim: Cases, isNarrowed: boolean, asRoots: boolean): ExplanationStep {
  const { split, cases } = claim;
  const count = cases.length;
  if (count === 0) return { text: message('blanks.argument.noCases', { part: nameOf(split.part) }) };
  const table = tableOf(template, claim, asRoots);
  const task =
    table.columns.length > 2
      ? message('blanks.argument.findPartners', { count, other: nameOf(split.other) })
      : message('blanks.argument.findTotal', { count, total: printQuantity(split.total) });
  return { text: joined([candidatesText(template, claim, isNarrowed), task]), table };
}

function candidatesText(template: Template, { split, cases }: Cases, isNarrowed: boolean): Text {
  const [part, count] = [nameOf(split.part), cases.length];
  const keyValues = new Set(template.keypad.map(({ quantity }) => quantity).map(MASTER.identifier()));
  // With both 2 and √4 on the keypad, one row stands for two keys.
  const areKeys = split.part.kind === 'blank' && keyValues.size === template.keypad.length;
  if (!isNarrowed) return message(areKeys ? 'blanks.argument.everyKey' : 'blanks.argument.everyValue', { part });
  if (count > MAX_VALUES_NAMED) {
    return message(areKeys ? 'blanks.argument.keysLeft' : 'blanks.argument.valuesLeft', { count, part });
  }
  const values = cases
    .map(({ value }) => value)
    .sort(compareQuantities)
    .map((value) => printValueOf(template, split.part, value));
  const id = areKeys ? 'blanks.argument.keysLeftNamed' : 'blanks.argument.valuesLeftNamed';
  return message(id, { count, part, values: listed(values) });
}

function tableOf(template: Template, { split, cases }: Cases, asRoots: boolean): ExplanationTable {
  const show = (part: Expression, value: Quantity): string => {
    const usual = printValueOf(template, part, value);
    if (!asRoots) return usual;
    return usual.includes('√') ? printAsRoot(value) : `${usual} = ${printAsRoot(value)}`;
  };
  const hasPartners = cases.some(({ partner }) => partner);
  const rowOf = ({ value, partner, isPossible, solutions }: Case): Text[] => {
    const needed = partner
      ? show(split.other, partner)
      : message(isPossible ? 'blanks.argument.anyPartner' : 'blanks.argument.noPartner');
    const found =
      printSolutions(template, solutions) ||
      message(isPossible ? 'blanks.argument.foundAbove' : 'blanks.argument.noneFound');
    return [show(split.part, value), ...(hasPartners ? [needed] : []), found];
  };
  const columns = [
    message('blanks.argument.partColumn', { part: nameOf(split.part) }),
    ...(hasPartners ? [message('blanks.argument.partnerColumn', { other: nameOf(split.other) })] : []),
    message('blanks.argument.solutionsColumn'),
  ];
  return { columns, rows: cases.map(rowOf) };
}

function printSolutions(template: Template, solutions: readonly Filling[]): string {
  return solutions.map((solution) => printFilled(template, solution)).join('; ');
}

function searchText({ fillings }: Search): Text {
  return fillings <= MAX_CHOICES
    ? message('blanks.argument.tryAll')
    : message('blanks.argument.searched', { fillings });
}

function conclusionText(template: Template, { solutions, hasRearrangements }: Conclusion, hasTable: boolean): Text {
  const count = solutions.length;
  if (count === 0) return message('blanks.argument.noSolution');
  if (hasTable && count > MAX_SOLUTIONS_REPEATED) {
    const id = hasRearrangements ? 'blanks.argument.conclusionInTableButForOrder' : 'blanks.argument.conclusionInTable';
    return message(id, { count });
  }
  const id = hasRearrangements ? 'blanks.argument.conclusionButForOrder' : 'blanks.argument.conclusion';
  return message(id, { count, solutions: printSolutions(template, solutions) });
}
