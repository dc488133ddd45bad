import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { plainDigits } from '../../math/digits.ts';
import { readFigures } from '../../math/numeral.ts';
import { twoReadings } from '../../math/parse.ts';

/** `1,286`, `1 286` or `1.286`. A point before 000 is left out: it may as well be a decimal point. */
const GROUPED = /^[-+]?[1-9]\d{0,2}([,،٬'’ ]\d{3}|\.(?!000$)\d{3})+$/;
/** Spreadsheets add `.0` or `,00` to whole numbers. */
const WHOLE = /^([-+]?\d+)(?:[.,٫]00?)?$/;

/** A whole number as people and spreadsheets write it. A refusal says `what` it was for. */
export function parseWhole(typed: string, what: 'target' | 'center' | 'tile'): number | Refusal {
  const text = plainDigits(typed.normalize('NFKC'))
    .trim()
    .replace(/^[−–ー]/, '-');
  const digits = GROUPED.test(text) ? text.replace(/[^-\d]/g, '') : WHOLE.exec(text)?.[1];
  if (digits) return Number(digits) || 0;
  const figures = readFigures(text);
  const shown = typed.trim();
  return refuse(
    'number',
    figures?.isDoubtful ? twoReadings(shown, figures) : message('draft.notWhole', { what, typed: shown }),
  );
}

/** Faces with commas, semicolons or spaces between them. */
export function parseFaces(typed: string): number[] | Refusal {
  const words = plainDigits(typed.normalize('NFKC')).match(/[^\s,;،؛、|[\](){}]+/g) ?? [];
  if (words.some((word) => /^0\d\d$/.test(word))) {
    return refuse('board', message('draft.groupedTile', { example: '1000' }));
  }
  const faces = words.map((word) => parseWhole(word, 'tile'));
  return faces.find(isRefusal) ?? (faces as number[]);
}
