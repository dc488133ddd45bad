import { type Refusal, refuse } from '../../core/refusal.ts';

const MONTH = '(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?';

/** What spreadsheets make of `1/2`: `2-Jan`, `Jan 02`, `1/2/2031`, `01.02.31`, `2031-01-02`. */
const DATE = new RegExp(
  `\\d{1,2}[-./ ]+${MONTH}|${MONTH}[-./ ]+\\d+|\\b\\d\\d?([-./])\\d\\d?\\1(?:\\d{4}|\\d\\d)\\b|\\b\\d{4}([-./])\\d\\d?\\2\\d\\d?\\b`,
  'i',
);

/** Refuses a date where numbers belong. `field` names the place: "the choices". */
export function strayDateIn(field: string, text: string): Refusal | undefined {
  const date = DATE.exec(text)?.[0];
  if (!date) return undefined;
  const cause = `“${date}” in ${field} looks like something that a spreadsheet turned into a date, as it does with 1/2`;
  return refuse('spreadsheet-date', `${cause}. Format the column as text and type it again`);
}
