import { message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';

const MONTH = '(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?';

/** What spreadsheets make of `1/2`: `2-Jan`, `Jan 02`, `1/2/2031`, `01.02.31`, `2031-01-02`. */
const DATE = new RegExp(
  `\\d{1,2}[-./ ]+${MONTH}|${MONTH}[-./ ]+\\d+|\\b\\d\\d?([-./])\\d\\d?\\1(?:\\d{4}|\\d\\d)\\b|\\b\\d{4}([-./])\\d\\d?\\2\\d\\d?\\b`,
  'i',
);

/** Refuses a date where numbers belong. */
export function strayDateIn(field: string, text: string): Refusal | undefined {
  const date = DATE.exec(text)?.[0];
  if (!date) return undefined;
  return refuse('spreadsheet-date', message('draft.spreadsheetDate', { date, field, half: '1/2' }));
}
