import { currentLanguage } from './current.ts';
import type { DefaultNotation } from './languages.ts';

/*
 * The engine writes `×`, `÷` and a decimal point, and so does everything that is stored. Only what is about to be shown
 * is put into the reader's notation.
 */

export interface Notation extends Omit<DefaultNotation, 'firstDay'> {
  /** 0 is Sunday. */
  readonly firstDay: number | string;
  /** Such as `D.M.Y`. Without it, dates are in the language's words. */
  readonly dates?: string;
}

/** Where a device keeps its choice, as a query string of the parts that were chosen. */
export const NOTATION_KEY = 'notation';

let chosen: Partial<Notation> = {};

/** Sets a visitor's own notation over the language's. Only a page and its workers do. */
export function chooseNotation(kept: string | Partial<Notation> = ''): void {
  chosen = typeof kept === 'string' ? Object.fromEntries(new URLSearchParams(kept)) : kept;
}

export function currentNotation(): Notation {
  // A spread would take Node 20 many times as long, and this is asked for every sign that is drawn.
  return Object.assign({}, currentLanguage(), chosen);
}

/** Whether a text has no words but the names of operators. */
export function isMathematics(text: string): boolean {
  return !/\p{L}{2}/u.test(text.replace(/mod|sqrt/g, ''));
}

/** Plain mathematics as the reader writes it: `0.5 × 4` as `0,5 · 4`. A text with words in it is left alone. */
export function notated(text: string): string {
  if (!isMathematics(text)) return text;
  const { times, divide, decimal } = currentNotation();
  return text
    .replaceAll('×', times)
    .replaceAll('÷', divide)
    .replace(/(?<![\d.])(\d+)\.(?=\d+(?![\d.]))/g, `$1${decimal}`);
}
