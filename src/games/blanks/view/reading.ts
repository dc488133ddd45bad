import { message, type Text } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import { currentNotation } from '../../../language/notation.ts';
import { plainDigits } from '../../../math/digits.ts';
import { printFigures } from '../../../math/numeral.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { print } from '../../../math/print.ts';
import { type Token, tokenize } from '../../../math/tokenize.ts';
import { askWhich, printFilled, readFilling, textsOf } from '../rules/filling.ts';
import { type Choice, parseNumber, spellingOf, splitList } from '../rules/keypad.ts';
import type { Template } from '../rules/template.ts';

/** What typed text comes to so far. Only what the parser has confirmed is ever played. */
export interface Reading {
  readonly choices: readonly Choice[];
  /** The choices begin at the first blank, wherever the typing began. */
  readonly isFromStart?: boolean;
  /** What follows them, and is no choice yet. */
  readonly rest?: string;
  /** Why the text cannot be played as it stands. */
  readonly objection?: Text;
  /** No more typing would mend it. */
  readonly isFaulty?: boolean;
  /** It is a whole filling, whose commas have all been weighed. */
  readonly isSettled?: boolean;
}

/** `r2` is short for `√2`, and `sq` is on its way there. */
const ROOT = /s(?:q(?:rt?)?)?|[rv]/gi;
const EQUALS = /[=＝]/;
const UNSEEN: readonly Token['kind'][] = ['open', 'close', 'multiply', 'end'];

/**
 * The text may be a list (`5,8,7`), the equation written out (`5*8+7=47`), or keys one after another (`587`). Until it is
 * whole, a comma is a decimal mark where only that makes sense or, if both do, where the player's notation has it so.
 */
export function readTyped(template: Template, typed: string): Reading {
  const text = plainDigits(typed).replace(ROOT, '√');
  const asTyped = readText(template, text);
  const pointed = text.replace(/(?<=(\d))[,،](?=(\d?))/g, (comma, before, after, at) =>
    (after || at === text.length - 1) && template.keypad.some((key) => key.text.includes(`${before}.${after}`))
      ? '.'
      : comma,
  );
  if (pointed === text || asTyped.isSettled) return asTyped;
  const asDecimals = readText(template, pointed);
  if (asDecimals.isFaulty || asTyped.isFaulty) return asTyped.isFaulty ? asDecimals : asTyped;
  return currentNotation().decimal === ',' ? asDecimals : asTyped;
}

function readText(template: Template, text: string): Reading {
  const filling = readFilling(template, text);
  if (!isRefusal(filling)) {
    // `1,5` fills two blanks, but here it may as well be the key for one.
    const key = template.blanks === 2 && choiceOf(template, text);
    if (key && text.match(/[,،]/)) {
      const { message: objection } = askWhich(text, textsOf(template, filling), [key.text, '']);
      return { choices: [], rest: text, objection, isSettled: true };
    }
    return { choices: filling.map((place) => template.keypad[place]), isFromStart: true, isSettled: true };
  }
  if (filling.code === 'ambiguous') return { choices: [], rest: text, objection: filling.message, isSettled: true };
  const keys = readKeys(template, text);
  if (!keys.isFaulty && !keys.rest?.startsWith('(')) return keys;
  const begun = beginWrittenOut(template, text);
  if (begun) {
    const isWhole = begun.length === template.blanks && !EQUALS.test(text.replace(endingOf(template, text), ''));
    const objection = isWhole && isAsPrinted(template, begun, text) ? undefined : objectionTo(template, text);
    return { choices: begun, isFromStart: true, objection };
  }
  const isEquation = /^[^,;]*[=＝+*×·⋅x][^,;]*$/i.test(text) || filling.code === 'unknown-choice';
  return isEquation ? { ...keys, objection: objectionTo(template, text) } : keys;
}

function objectionTo(template: Template, text: string): Text {
  const filling = readFilling(template, text);
  return isRefusal(filling) && filling.code !== 'syntax'
    ? filling.message
    : message('blanks.entry.otherEquation', excerptOf(text));
}

/** As much of the typing as an objection quotes. */
export function excerptOf(text: string): { typed: string } {
  return { typed: text.trim().slice(0, 32) };
}

/** The symbols without brackets and ×, with a space after each. It tells only what the text may yet become. */
function outlineOf(text: string): string {
  // A decimal is on its way.
  if (/[.٫]$/.test(text)) return outlineOf(`${text}0`).replace(/0 $/, '');
  const tokens = tokenize(text);
  if (isRefusal(tokens)) return '? ';
  const symbolOf = (token: Token): string => {
    if (token.kind === 'numeral') return printFigures(token) + (token.mark ?? '');
    if (token.kind === 'fraction') return `${token.top} ${OPERATORS.divide.symbol} ${token.bottom}`;
    if (token.kind === 'superscript') return `^ ${token.value}`;
    return OPERATORS[token.kind as keyof typeof OPERATORS]?.symbol ?? token.kind;
  };
  return tokens.map((token) => (UNSEEN.includes(token.kind) ? '' : `${symbolOf(token)} `)).join('');
}

function choiceOf({ keypad }: Template, text: string): Choice | undefined {
  const number = parseNumber(text);
  return isRefusal(number) ? undefined : keypad.find((choice) => choice.text === spellingOf(number));
}

function readKeys(template: Template, text: string): Reading {
  const outlines = template.keypad.map((choice) => outlineOf(choice.text));
  const beginsChoice = (part: string): boolean => {
    const begun = outlineOf(part).trimEnd();
    const tokens = tokenize(part);
    const followsOperand = !isRefusal(tokens) && ['multiply', 'close'].includes(tokens[0].kind);
    return !followsOperand && outlines.some((outline) => outline.startsWith(begun));
  };
  const listed = splitList(text);
  const hasSeparator = listed.length > 1 || listed[0] !== text.replace(/\s+/g, ' ').trim();
  const items = hasSeparator ? listed : splitRun(template, listed[0], beginsChoice);
  const choices: Choice[] = [];
  for (const [place, item] of items.entries()) {
    const choice = choiceOf(template, item);
    if (choice) choices.push(choice);
    else if (item !== '' || hasSeparator) {
      const isFaulty = place < items.length - 1 || !text.trimEnd().endsWith(item) || !beginsChoice(item);
      // Keys that were run together may have been meant as one number.
      const rest = isFaulty && !hasSeparator ? listed[0] : item;
      const objection = rest
        ? message('blanks.entry.notOnKeypad', excerptOf(rest))
        : message('blanks.entry.missingChoice');
      return { choices: rest === item ? choices : [], rest, objection, isFaulty };
    }
  }
  if (choices.length <= template.blanks) return { choices };
  return { choices: [], objection: message('blanks.entry.pastAllBlanks', excerptOf(text)), isFaulty: true };
}

/** Cuts `½r28` into choices, each as long as it can be, and then whatever is left. */
function splitRun(template: Template, run: string, beginsChoice: (part: string) => boolean): string[] {
  const subtracts = outlineOf(print(template.left)).includes(OPERATORS.subtract.symbol);
  const items: string[] = [];
  let rest = [...run];
  while (rest.length > 0 && items.length <= template.blanks) {
    if (items.length > 0 && subtracts && outlineOf(rest[0]).startsWith(OPERATORS.subtract.symbol)) return [run];
    // `2.5` is never 2 and .5.
    if (items.length > 0 && /[.٫]/.test(rest[0])) return [run];
    let length = 0;
    let end = 1;
    for (; end <= rest.length && beginsChoice(rest.slice(0, end).join('')); end++) {
      if (choiceOf(template, rest.slice(0, end).join(''))) length = end;
    }
    const isUnfinished = end > rest.length && outlineOf(rest.slice(length).join('')) !== '';
    if (length === 0 || isUnfinished) break;
    items.push(rest.slice(0, length).join(''));
    rest = rest.slice(length);
  }
  return rest.length > 0 ? [...items, rest.join('')] : items;
}

/** The `= target` that ends the text, if one does. */
function endingOf({ right }: Template, text: string): string {
  const ending = /[=＝].*/s.exec(text)?.[0] ?? '';
  return outlineOf(ending.slice(1)) === outlineOf(print(right)) ? ending : '';
}

/** The choices so far, if the text may be the beginning of the equation written out. */
function beginWrittenOut({ left, right, keypad }: Template, text: string): Choice[] | undefined {
  const [before, after] = text.split(EQUALS).map(outlineOf);
  const outline = after !== undefined && before === outlineOf(print(right)) ? after : before;
  const pieces = print(left).split('□').map(outlineOf);
  const keys = keypad.map((choice) => ({ choice, written: outlineOf(choice.text) }));
  const deadEnds = new Set<string>();
  const readFrom = (blank: number, rest: string): Choice[] | undefined => {
    if (pieces[blank].startsWith(rest.trimEnd())) return [];
    if (!rest.startsWith(pieces[blank]) || blank === pieces.length - 1) return undefined;
    if (deadEnds.has(`${blank} ${rest}`)) return undefined;
    const filled = rest.slice(pieces[blank].length);
    for (const { choice, written } of keys) {
      const later = filled.startsWith(written) && readFrom(blank + 1, filled.slice(written.length));
      if (later) return [choice, ...later];
    }
    deadEnds.add(`${blank} ${rest}`);
    return keys.some(({ written }) => written.startsWith(filled.trimEnd())) ? [] : undefined;
  };
  // The outline has no ×, so a list would pass for a product.
  return splitList(text).length > 1 && !/[^\d\s]/.test(text) ? undefined : readFrom(0, outline);
}

/** The game prints `8 × 1/2` for 8 and ½, which the parser alone would take for (8 × 1) ÷ 2. */
function isAsPrinted(template: Template, choices: readonly Choice[], text: string): boolean {
  const filling = choices.map((choice) => template.keypad.indexOf(choice));
  const [typed, printed] = [text.split(EQUALS)[0], printFilled(template, filling)].map((side) => parseNumber(side));
  return !isRefusal(typed) && !isRefusal(printed) && spellingOf(typed) === spellingOf(printed);
}
