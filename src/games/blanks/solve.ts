import { orThrow } from '../../math/refusal.ts';
import { textsOf } from './filling.ts';
import { splitList } from './keypad.ts';
import { search } from './solver/search.ts';
import { readTemplate } from './template.ts';

export interface BlanksQuery {
  /** A template with its target: `_*_+_=47`. */
  readonly equation: string;
  /** A Master keypad, as a list or as text: `1/2, 2, sqrt(2)`. Without it the puzzle is Standard. */
  readonly choices?: readonly (string | number)[] | string | null;
}

export interface BlanksCount {
  /** Distinct solutions. */
  readonly count: number;
  /** Fillings that hit the target, rearrangements included. */
  readonly arrangements: number;
}

export interface BlanksSolutions extends BlanksCount {
  /** For each distinct solution, the choice in each blank. */
  readonly solutions: string[][];
}

function choicesOf({ choices }: BlanksQuery): string[] | undefined {
  return typeof choices === 'string' ? splitList(choices) : choices?.map(String);
}

/** Lists every distinct solution. Throws a `RefusalError` for a bad puzzle, or one past a limit. */
export function solveBlanks(query: BlanksQuery): BlanksSolutions {
  const template = orThrow(readTemplate(query.equation, choicesOf(query)));
  const { count, arrangements, list } = orThrow(search(template));
  return { count, arrangements, solutions: orThrow(list()).map((filling) => textsOf(template, filling)) };
}

/** Like `solveBlanks` without the listing, and so without its limit of a million. */
export function countBlanks(query: BlanksQuery): BlanksCount {
  const { count, arrangements } = orThrow(search(orThrow(readTemplate(query.equation, choicesOf(query)))));
  return { count, arrangements };
}
