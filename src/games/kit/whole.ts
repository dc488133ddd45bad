import { message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { plainDigits } from '../../math/digits.ts';

/** `1,286`, `1 286` or `1.286`. A point before 000 is left out: it may as well be a decimal point. */
const GROUPED = /^[-+]?[1-9]\d{0,2}([,'’ ]\d{3}|\.(?!000$)\d{3})+$/;
/** Spreadsheets add `.0` or `,00` to whole numbers. */
const WHOLE = /^([-+]?\d+)(?:[.,]00?)?$/;

/** A whole number as people and spreadsheets write it. A refusal says `what` it was for. */
export function parseWhole(typed: string, what: 'target' | 'center' | 'tile'): number | Refusal {
  const text = plainDigits(typed.normalize('NFKC'))
    .trim()
    .replace(/^[−–ー]/, '-');
  const digits = GROUPED.test(text) ? text.replace(/[^-\d]/g, '') : WHOLE.exec(text)?.[1];
  return digits ? Number(digits) || 0 : refuse('number', message('draft.notWhole', { what, typed: typed.trim() }));
}
