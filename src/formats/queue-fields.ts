import { type Refusal, refuse } from '../core/refusal.ts';
import type { Field } from '../game/fields.ts';
import { FIELD_NAMES, FIELDS } from '../games/fields.ts';
import { strayDateIn } from '../games/kit/spreadsheet.ts';

const MAX_CELL_LENGTH = 2_000;
const MAX_DATE_LENGTH = 60;

export const COLUMNS: readonly string[] = ['game', 'level', 'date', ...FIELD_NAMES];

const COLUMN_BY_HEADING = new Map([
  ['difficulty', 'level'],
  ['releasedate', 'date'],
  ['publishdate', 'date'],
  ...FIELDS.flatMap(({ name, otherNames = [] }) => otherNames.map((other) => [other, name] as const)),
  ...COLUMNS.map((column) => [column, column] as const),
]);

/** By column, and only those that are not empty. */
export type Fields = Readonly<Record<string, string | undefined>>;

export function columnOf(heading: string): string | undefined {
  return COLUMN_BY_HEADING.get(heading.toLowerCase().replace(/[^\p{L}\d]/gu, ''));
}

function columnHolds(column: string, kind: Field['holds']): boolean {
  return FIELDS.some(({ name, holds }) => name === column && holds === kind);
}

/** Undoes what an export or a keyboard does to a name or a whole number: `ｅａｓｙ`, `21.0`, `2.10E+01`. */
function plainly(column: string, text: string): string {
  if (column === 'game' || column === 'level') return text.normalize('NFKC');
  if (!columnHolds(column, 'number')) return text;
  // With fewer decimals than its exponent, a number may have been rounded. And `1.000` may be a thousand.
  const [, decimals = '', exponent] = /^-?\d(?:\.(\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  const isExact = /^-?\d+\.00?$/.test(text) || decimals.length >= Number(exponent);
  return isExact && Number.isSafeInteger(Number(text)) ? String(Number(text)) : text;
}

/** Reads one row's cells, each with the column that it stands in. */
export function fieldsOf(cells: readonly (readonly [string | undefined, string])[]): Fields | Refusal {
  const fields: Record<string, string> = {};
  for (const [column, cell] of cells) {
    if (!column) continue;
    const longest = column === 'date' ? MAX_DATE_LENGTH : MAX_CELL_LENGTH;
    if (cell.trim().length > longest) return refuse('limit', `“${column}” has a limit of ${longest} characters`);
    // A leading apostrophe is how a spreadsheet is told to leave a cell alone.
    const text = cell.trim().replace(/^'(.*?)'?$/s, '$1');
    if (!text) continue;
    if (column in fields && fields[column] !== plainly(column, text))
      return refuse('column', `There are two different values for “${column}”`);
    const date = (columnHolds(column, 'number') || columnHolds(column, 'list')) && strayDateIn(column, text);
    if (date) return date;
    fields[column] = plainly(column, text);
  }
  return fields;
}
