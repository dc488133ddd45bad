import Papa from 'papaparse';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';
import { monthNumber } from './dates.ts';

export const LARGEST_QUEUE_FILE = 10 * 2 ** 20;

const COLUMNS = ['game', 'level', 'date', 'equation', 'choices', 'tiles', 'center', 'target', 'answer'] as const;
type Column = (typeof COLUMNS)[number];
const OTHER_NAMES: Record<string, Column> = { centre: 'center', keypad: 'choices', difficulty: 'level' };

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header is looked for. */
const MOST_TITLE_ROWS = 50;

/** Only those that are not empty. */
export type Fields = { readonly [Name in Column]?: string };

export interface FileRow {
  /** As a spreadsheet numbers it, or a JSON list's place counted from 1. */
  readonly row: number;
  readonly fields: Fields | Refusal;
}

export interface QueueFile {
  readonly rows: readonly FileRow[];
  /** Headings that are not a queue file's. */
  readonly ignoredColumns: readonly string[];
}

/** Reads CSV, TSV or JSON. Only a file that has no rows to speak of is refused as a whole. */
export function parseQueueFile(bytes: Uint8Array): QueueFile | Refusal {
  if (bytes.length > LARGEST_QUEUE_FILE) return refuse('limit', 'A queue file has a limit of 10 MB. Split it up.');
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('encoding', 'The file is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.');
  }
  if (text.includes('\0')) return refuse('encoding', 'The file is not text. Save it as CSV, TSV or JSON in UTF-8.');
  return /^\s*(\{|\[\s*[[{\]])/.test(text) ? parseJson(text) : parseTable(text);
}

function columnOf(heading: string): Column | undefined {
  const name = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : COLUMNS.find((column) => column === name);
}

/** `02-Jan`, `2. Jan`, `Jan-02`, `1/2/2031`, `2031-01-02`. */
function dateAmong(cell: string): string | undefined {
  const named = [...cell.matchAll(/\b\d\d?[-./ ]+([a-z]{3,9})\b|\b([a-z]{3,9})[-./ ]+\d\d?\b/gi)];
  return (
    named.find(([, after, before]) => monthNumber(after ?? before))?.[0] ??
    /\b(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d{4}|\d\d))\b/.exec(cell)?.[0]
  );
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

function fieldsOf(cells: readonly (readonly [Column | undefined, string])[]): Fields | Refusal {
  const fields: { [Name in Column]?: string } = {};
  for (const [column, cell] of cells) {
    // A leading apostrophe is how a spreadsheet is told to leave a cell alone.
    const text = cell.trim().replace(/^'(.*?)'?$/s, '$1');
    if (!column || !text) continue;
    if (column in fields && fields[column] !== plainly(column, text))
      return refuse('column', `There are two different values for “${column}”`);
    const date = (column === 'choices' || column === 'target') && dateAmong(text);
    if (date) {
      return refuse(
        'spreadsheet-date',
        `“${date}” in ${column} is a date: a spreadsheet probably turned a fraction such as 1/2 into it. Format the column as text, and type it again.`,
      );
    }
    fields[column] = plainly(column, text);
  }
  return fields;
}

function parseJson(text: string): QueueFile | Refusal {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return refuse('json', `The file is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  const { puzzles = value } = value as { puzzles?: unknown };
  const rows = [puzzles].flat().map((item, index) => ({ row: index + 1, fields: fieldsOfObject(item) }));
  return { rows, ignoredColumns: [] };
}

/** Other keys are passed over in silence: a generated or published puzzle has several. */
function fieldsOfObject(item: unknown): Fields | Refusal {
  if (typeof item !== 'object' || item === null || Array.isArray(item)) {
    return refuse('json', 'A puzzle must be an object such as {"game": "guess", "answer": "(2+5)*3"}');
  }
  const cells: [Column, string][] = [];
  for (const [key, value] of Object.entries(item)) {
    const column = columnOf(key);
    if (!column || value === null) continue;
    const parts: unknown[] = [value].flat();
    if (parts.some((part) => typeof part !== 'string' && typeof part !== 'number')) {
      return refuse('json', `“${key}” must be text, a number or a list of them`);
    }
    cells.push([column, parts.join(', ')]);
  }
  return fieldsOf(cells);
}

/** The row that names the most columns, under whichever separator. Titles and notes may stand above it. */
function findHeader(text: string): { delimiter: string; index: number } | undefined {
  let best: { delimiter: string; index: number } | undefined;
  let most = 0;
  for (const delimiter of DELIMITERS) {
    Papa.parse<string[]>(text, { delimiter, preview: MOST_TITLE_ROWS, fastMode: false }).data.forEach(
      (cells, index) => {
        const known = cells.filter(columnOf).length;
        if (known > most) [best, most] = [{ delimiter, index }, known];
      },
    );
  }
  return best;
}

function parseTable(typed: string): QueueFile | Refusal {
  // Papa Parse takes a quote for text when a space comes before it. Spaces within quotes stay.
  const text = typed.replace(/\r\n?/g, '\n').replace(/("[^"]*")|(^|[,;\t|]) +(?=")/gm, '$1$2');
  const header = findHeader(text);
  if (!header)
    return refuse(
      'header',
      `The file does not begin as JSON does, and has no header row that names columns: ${COLUMNS.join(', ')}`,
    );
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter });
  const headings = data[header.index];
  const columns = headings.map(columnOf);
  const misquoted = new Set(errors.map((error) => error.row));

  const rows: FileRow[] = [];
  data.forEach((cells, index) => {
    const isHeader = cells.every((cell, place) => cell === headings[place]);
    if (index <= header.index || isHeader || cells[0].startsWith('#') || !cells.join('').trim()) return;
    let fields = fieldsOf(cells.map((cell, place) => [columns[place], cell]));
    if (misquoted.has(index)) fields = refuse('quote', 'A quotation mark is not closed, or text follows it');
    else if (cells.slice(headings.length).join('').trim()) {
      fields = refuse(
        'cells',
        `There are more cells than columns. Put quotes around a list that has “${header.delimiter}” in it.`,
      );
    }
    if (isRefusal(fields) || Object.keys(fields).length > 0) rows.push({ row: index + 1, fields });
  });
  return { rows, ignoredColumns: headings.filter((heading) => heading.trim() && !columnOf(heading)) };
}
