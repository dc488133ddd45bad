import { message } from '../../../core/message.ts';
import { orThrow, RefusalError, refuse } from '../../../core/refusal.ts';
import { BLANKS_LEVELS, type BlanksLevel } from '../puzzle.ts';
import { textsOf } from '../rules/filling.ts';
import { DIGITS } from '../rules/keypad.ts';
import { splitKeypad } from '../rules/read-keypad.ts';
import { readTemplate } from '../rules/read-template.ts';
import type { Template } from '../rules/template.ts';
import { search } from '../solver/search.ts';
import { EXAMPLE_CHOICES, unknownLevel } from './draft.ts';

export interface BlanksQuery {
  /** A template with its target: `_*_+_=47`. */
  readonly equation: string;
  /** A Master keypad, as a list or as text: `1/2, 2, sqrt(2)`. Without it the puzzle is Standard. */
  readonly choices?: readonly (string | number)[] | string | null;
  /** As in a puzzle's JSON, where a Standard one lists the digits as its `choices`. */
  readonly level?: BlanksLevel;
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

function choicesOf({ choices, level }: BlanksQuery): string[] | undefined {
  if (level !== undefined && !BLANKS_LEVELS.includes(level)) {
    throw new RefusalError(unknownLevel(String(level)));
  }
  if (choices == null && level !== 'master') return undefined;
  const keys = typeof choices === 'string' ? orThrow(splitKeypad(choices)) : choices;
  if (!Array.isArray(keys)) {
    throw new RefusalError(refuse('choices', message('blanks.draft.choicesNotListed', { example: EXAMPLE_CHOICES })));
  }
  // Choices other than the digits are a Master keypad whatever the level says, as they are without one.
  return level === 'standard' && `${keys.toSorted()}` === `${DIGITS}` ? undefined : keys.map(String);
}

export function templateOf(query: BlanksQuery): Template {
  return orThrow(readTemplate(query.equation, choicesOf(query)));
}

/** Lists every distinct solution. Throws a `RefusalError` for a bad puzzle, or one past a limit. */
export function solveBlanks(query: BlanksQuery): BlanksSolutions {
  const template = templateOf(query);
  const { count, arrangements, list } = orThrow(search(template));
  return { count, arrangements, solutions: orThrow(list()).map((filling) => textsOf(template, filling)) };
}

/** Like `solveBlanks` without the listing, and so without its limit of a million. */
export function countBlanks(query: BlanksQuery): BlanksCount {
  const { count, arrangements } = orThrow(search(templateOf(query)));
  return { count, arrangements };
}
