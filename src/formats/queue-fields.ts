import { type Refusal, refuse } from '../core/refusal.ts';
import { strayDateIn } from '../games/kit/spreadsheet.ts';

const MAX_CELL_LENGTH = 2_000;
const MAX_DATE_LENGTH = 60;

export const COLUMNS = ['game', 'level', 'date', 'equation', 'choices', 'tiles', 'center', 'target', 'answer'] as const;
export type Column = (typeof COLUMNS)[number];
const OTHER_NAMES: Record<string, Column> = {
  centre: 'center',
  keypad: 'choices',
  difficulty: 'level',
  releasedate: 'date',
  publishdate: 'date',
};

/** Only those that are not empty. */
export type Fields = { readonly [Name in Column]?: string };

export function columnOf(heading: string): Column | undefined {
  const name = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : COLUMNS.find((column) => column === name);
}

/** Undoes what an export or a keyboard does to a name or a whole number: `ｇｕｅｓｓ`, `21.0`, `2.10E+01`. */
function plainly(column: Column, text: string): string {
  if (column === 'game' || column === 'level') return text.normalize('NFKC');
  if (column !== 'center' && column !== 'target') return text;
  // With fewer decimals than its exponent, a number may have been rounded. And `1.000` may be a thousand.
  const [, decimals = '', exponent] = /^-?\d(?:\.(\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  const isExact = /^-?\d+\.00?$/.test(text) || decimals.length >= Number(exponent);
  return isExact && Number.isSafeInteger(Number(text)) ? String(Number(text)) : text;
}

/** Reads one row's cells, each with the column that it stands in. */
export function fieldsOf(cells: readonly (readonly [Column | undefined, string])[]): Fields | Refusal {
  const fields: { [Name in Column]?: string } = {};
  for (const [column, cell] of cells) {
    if (!column) continue;
    const longest = column === 'date' ? MAX_DATE_LENGTH : MAX_CELL_LENGTH;
    if (cell.trim().length > longest) return refuse('limit', `“${column}” has a limit of ${longest} characters`);
    // A leading apostrophe is how a spreadsheet is told to leave a cell alone.
    const text = cell.trim().replace(/^'(.*?)'?$/s, '$1');
    if (!text) continue;
    if (column in fields && fields[column] !== plainly(column, text))
      return refuse('column', `There are two different values for “${column}”`);
    const date = (column === 'choices' || column === 'target') && strayDateIn(column, text);
    if (date) return date;
    fields[column] = plainly(column, text);
  }
  return fields;
}
