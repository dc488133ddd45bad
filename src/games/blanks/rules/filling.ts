import { enumerated, message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { canonicalKey, type KeyPolicy, runOf } from '../../../math/canonical.ts';
import { plainDigits } from '../../../math/digits.ts';
import { evaluate, type Step } from '../../../math/evaluate.ts';
import { type Equation, type Expression, type Leaf, mapLeaves } from '../../../math/expression.ts';
import { printFigures } from '../../../math/numeral.ts';
import { MAX_CHARACTERS, parseSides, type Sides } from '../../../math/parse.ts';
import { labelOf, numberOf, parseNumber, spellingOf, splitList } from './keypad.ts';
import { labeledPrinter } from './labels.ts';
import { arithmeticOf, MASTER, type Quantity } from './quantity.ts';
import { blanksOf, calculatorOf, hasDecimalKeys, type Template } from './template.ts';

/** For each blank, left to right, the place on the keypad of the choice in it. */
export type Filling = readonly number[];

const DOUBTFUL = /^[1-9]\d{0,2}[.,]\d{3}\b/;

function parseWrittenOut({ level }: Template, text: string): Sides | Refusal {
  return parseSides(text, { negation: true, targetFirst: true, decimals: level === 'master' });
}

/** Reads `5,8,7`, `5 8 7`, `0,5; 4`, or the whole thing written out: `5 × 8 + 7 = 47`. */
export function readFilling(template: Template, text: string): Filling | Refusal {
  const { blanks, keypad } = template;
  const items = splitList(text);
  const listed = items.map(parseNumber);
  const placesOf = (numbers: typeof listed): number[] =>
    numbers.map((item) => (isRefusal(item) ? -1 : placeOf(template, item)));
  // The list comes first, so that `3 -1` is two choices and not a subtraction.
  const isList = listed.length === blanks && !placesOf(listed).includes(-1);
  const [reading, rival] = isList || !hasDecimalKeys(template) ? [] : withDecimalCommas(template, text);
  if (rival) return askWhich(text, textsOf(template, reading), textsOf(template, rival));
  if (reading) return reading;
  const typed = isList ? listed : (writtenOut(template, text) ?? listed);
  // Commas that part no list may stand in a doubtful number, which the parser asks about.
  const sides = typed === listed && !isList && parseWrittenOut(template, text);
  if (isRefusal(sides) && text.includes('=') && DOUBTFUL.test(text.slice(sides.span?.start))) return sides;
  // To name the number that is no key, as in `0,3 4`.
  if (typed.length !== blanks && hasDecimalKeys(template) && /\d,\d/.test(text)) {
    return readFilling(template, text.replace(/(?<=\d),(?=\d)/g, '.'));
  }
  if (typed.length !== blanks || items.includes('')) {
    return refuse('syntax', message('blanks.filling.wrongCount', { blanks }));
  }
  const filling = placesOf(typed);
  const stray = filling.indexOf(-1);
  if (stray < 0) return isList ? filling : (misstatementIn(template, filling, text) ?? filling);
  const item = typed[stray];
  const keys = enumerated(keypad.map(({ label }) => label));
  return refuse(
    'unknown-choice',
    isRefusal(item)
      ? message('blanks.filling.strayText', { typed: items[stray].slice(0, 40), keys })
      : message('blanks.filling.strayNumber', { number: labelOf(item), keys }),
  );
}

/** The fillings that a list can be if some of its commas are decimal marks. Two are enough to ask about. */
function withDecimalCommas(template: Template, text: string): Filling[] {
  if (text.length > MAX_CHARACTERS) return [];
  const mark = /[;；؛]/.test(text) ? '.' : '\0';
  const items = splitList(plainDigits(text).replace(/(?<=\d)[,،](?=\d)/g, mark));
  const parts = items.join('\0\0').split('\0');
  const found: Filling[] = [];
  const readFrom = (start: number, filling: Filling): void => {
    if (filling.length === template.blanks) {
      if (start >= parts.length) found.push(filling);
      return;
    }
    // An empty part stands for a sure separator.
    for (let end = start + 1; parts[end - 1] && end <= start + 3 && found.length < 2; end++) {
      const number = parseNumber(parts.slice(start, end).join('.'));
      const place = isRefusal(number) ? -1 : placeOf(template, number);
      if (place >= 0) readFrom(parts[end] === '' ? end + 1 : end, [...filling, place]);
    }
  };
  if (!items.includes('')) readFrom(0, []);
  return found;
}

/** Names two readings of a list. */
export function askWhich(typed: string, ...readings: readonly string[][]): Refusal {
  const [first, second] = readings.map((keys) => keys.join('; ').trim());
  return refuse(
    'ambiguous',
    message('blanks.filling.twoReadings', { typed: typed.trim().slice(0, 40), first, second }),
  );
}

/** What stands in each blank's place, if the text has the template's form. */
function writtenOut(template: Template, text: string): Expression[] | undefined {
  const sides = parseWrittenOut(template, text);
  const inBlanks: Expression[] = [];
  const fits = (form: Expression, typed: Expression): boolean => {
    if (form.kind === 'blank') return inBlanks.push(typed) > 0;
    if (form.kind === 'numeral') return typed.kind === 'numeral' && printFigures(typed) === printFigures(form);
    if (typed.kind !== 'operation' || typed.operator !== form.operator) return false;
    return form.operands.every((operand, position) => fits(operand, typed.operands[position]));
  };
  return !isRefusal(sides) && fits(template.left, sides.left) ? inBlanks : undefined;
}

/** A filling that is written out may be set equal to the target or to its own value, and to nothing else. */
function misstatementIn(template: Template, filling: Filling, text: string): Refusal | undefined {
  const sides = parseWrittenOut(template, text);
  if (isRefusal(sides) || !sides.right) return undefined;
  const stated = numberOf(sides.right);
  const isStated = (value: Quantity | Refusal): boolean =>
    !isRefusal(stated) && !isRefusal(value) && MASTER.same(stated, value);
  if (isStated(template.target) || isStated(valueOfFilling(template, filling))) return undefined;
  const targets = { target: labelOf(template.right), stated: labelOf(sides.right) };
  return refuse('syntax', message('blanks.filling.otherTarget', targets), sides.right.span);
}

function placeOf({ keypad }: Template, number: Expression): number {
  const spelling = spellingOf(number);
  return keypad.findIndex(({ text }) => text === spelling);
}

/** The choices in ASCII. */
export function textsOf({ keypad }: Template, filling: Filling): string[] {
  return filling.map((place) => keypad[place].text);
}

/** `5,8,7` */
export function moveOf(template: Template, filling: Filling): string {
  return textsOf(template, filling).join(',');
}

/** `5 × 8 + 7` */
export function printFilled(template: Template, filling: Filling): string {
  return filledPrinter(template)(filling);
}

/** `printFilled` for many fillings. */
export function filledPrinter({ left, keypad }: Template): (filling: Filling) => string {
  const printWith = labeledPrinter(left);
  return (filling) => printWith((blank) => keypad[filling[blank]].label);
}

export function filledEquation({ left, right, keypad }: Template, filling: Filling): Equation {
  const fill = (leaf: Leaf): Expression => (leaf.kind === 'blank' ? keypad[filling[leaf.index]].expression : leaf);
  return { left: mapLeaves(left, fill), right };
}

export function valueOfFilling(template: Template, filling: Filling, steps?: Step<Quantity>[]): Quantity | Refusal {
  const blanks = filling.map((place) => template.keypad[place].quantity);
  return evaluate(template.left, arithmeticOf(calculatorOf(template), blanks), steps);
}

export function stepsOfFilling(template: Template, filling: Filling): Step<Quantity>[] {
  const steps: Step<Quantity>[] = [];
  valueOfFilling(template, filling, steps);
  return steps;
}

/**
 * The left side as solutions are compared. A constant written like a choice, such as `√2`, is that choice's atom,
 * so it becomes one leaf: a blank numbered past the real ones, by its place on the keypad.
 */
export function atomTreeOf(template: Template, node: Expression = template.left): Expression {
  if (node.kind !== 'operation') return node;
  const isAtomic = (node.bracketed || !runOf(node)) && blanksOf(node).length === 0;
  const place = isAtomic ? placeOf(template, node) : -1;
  if (place >= 0) return { kind: 'blank', index: template.blanks + place };
  return { ...node, operands: node.operands.map((operand) => atomTreeOf(template, operand)) };
}

/** Makes the function that gives two fillings the same text exactly when they are the same solution. */
export function keyMaker(template: Template, chainOf: KeyPolicy['chainOf'] = runOf): (filling: Filling) => string {
  const tree = atomTreeOf(template);
  return (filling) => {
    const leaf = (atom: Leaf): string =>
      atom.kind === 'blank'
        ? template.keypad[filling[atom.index] ?? atom.index - template.blanks].text
        : printFigures(atom);
    return canonicalKey(tree, { leaf, chainOf });
  };
}
