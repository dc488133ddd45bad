import Papa from 'papaparse';
import { catchRefusal, type Refusal, RefusalError, refuse } from '../core/refusal.ts';
import { GAMES } from '../games/registry.ts';
import { worded } from '../language/say.ts';
import { COLUMNS, columnOf, type Fields, fieldsOf } from './queue-fields.ts';

export const MAX_QUEUE_FILE_BYTES = 10 * 2 ** 20;
/** Nineteen years of seven slots. */
const MAX_ROWS = 50_000;

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header is looked for, in rows and in characters. */
const MAX_TITLE_ROWS = 50;
const HEADER_WITHIN = 100_000;
/** Each may have the reader go through the rest of the file again. */
const MAX_MISQUOTED_ROWS = 50;
/** An empty row or a comment, but not a row that begins with a spreadsheet's error, such as `#REF!`. */
const PASSED_OVER = /^#(?!N\/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV\/0)!)|^[\s\0]*$/;

const NO_HEADER = refuse(
  'header',
  `The file does not begin as JSON does, and has no header row that names columns: ${COLUMNS.join(', ')}`,
);
const MISQUOTED = refuse('quote', 'A quotation mark is not closed, or text follows it');

interface Header {
  readonly delimiter: string;
  readonly row: number;
  readonly headings: readonly string[];
  readonly columns: readonly (string | undefined)[];
}

export interface FileRow {
  /** As a spreadsheet numbers it, or a JSON list's place counted from 1. */
  readonly row: number;
  readonly fields: Fields | Refusal;
  /** Later rows that are exactly the same. */
  readonly repeats: number[];
}

export interface QueueFile {
  readonly rows: readonly FileRow[];
  /** Headings that are not a queue file's. */
  readonly ignoredColumns: readonly string[];
}

/** Reads CSV, TSV or JSON. Only a file that has no rows to speak of is refused as a whole. */
export function parseQueueFile(bytes: Uint8Array): QueueFile | Refusal {
  if (bytes.length > MAX_QUEUE_FILE_BYTES) return refuse('limit', 'A queue file has a limit of 10 MB. Split it up.');
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('encoding', 'The file is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”.');
  }
  if (text.includes('\0')) return refuse('encoding', 'The file is not text. Save it as CSV, TSV or JSON in UTF-8.');
  // A code fence comes along with text copied from a page. Its line stays, empty, so that rows keep their numbers.
  text = text.replace(/^```\w*$/gm, '');
  const json = text.replace(/^\s*(?:\/\/.*\s*)+/, '');
  return catchRefusal(() => (/^\s*(\{|\[\s*[[{\]])/.test(json) ? parseJson(json) : parseTable(text)));
}

/** Adds a row to those read so far, which are kept by their text. */
function collect(rows: Map<string, FileRow>, row: number, text: string, read: () => FileRow['fields']): void {
  const earlier = rows.get(text);
  if (earlier) earlier.repeats.push(row);
  else if (rows.size < MAX_ROWS) rows.set(text, { row, fields: read(), repeats: [] });
  else throw new RefusalError(refuse('limit', 'A queue file has a limit of 50,000 different rows. Split it up.'));
}

function parseJson(text: string): QueueFile | Refusal {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return refuse('json', `The file is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  const { puzzles = value } = value as { puzzles?: unknown };
  const rows = new Map<string, FileRow>();
  for (const [index, item] of (Array.isArray(puzzles) ? puzzles : [puzzles]).entries()) {
    const fields = fieldsOfObject(item);
    collect(rows, index + 1, JSON.stringify(fields), () => fields);
  }
  return { rows: [...rows.values()], ignoredColumns: [] };
}

/** Other keys are passed over in silence: a generated or published puzzle has several. */
function fieldsOfObject(item: unknown): Fields | Refusal {
  if (typeof item !== 'object' || item === null || Array.isArray(item)) {
    return refuse(
      'json',
      `A puzzle must be an object such as {"game": "${GAMES[0].id}", "${GAMES[0].fields[0].name}": …}`,
    );
  }
  const cells: [string, string][] = [];
  for (const [key, value] of Object.entries(item)) {
    const column = columnOf(key);
    // In a published puzzle `difficulty` is its rating, not another name for its level.
    if (!column || value === null || (key === 'difficulty' && typeof value === 'number')) continue;
    const parts: unknown[] = [value].flat();
    if (parts.some((part) => typeof part !== 'string' && typeof part !== 'number')) {
      return refuse('json', `“${key}” must be text, a number or a list of them`);
    }
    // A comma within an item is a decimal mark.
    cells.push([column, parts.join(parts.some((part) => `${part}`.includes(',')) ? '; ' : ', ')]);
  }
  return fieldsOf(cells);
}

/**
 * Visits each row until `visit` returns false. A quote that is not closed would swallow the lines after it, so a
 * misquoted row is taken to end with its first line, and reading starts again from there.
 */
function readRows(
  text: string,
  delimiter: string,
  visit: (cells: string[], row: number, isMisquoted: boolean) => boolean,
): void {
  let row = 0;
  for (let rest = text; rest; ) {
    // Papa Parse takes a quote for text when a space comes before it. Spaces within quotes stay.
    const source = rest.replace(/("[^"]*")|(^|[,;\t|]) +(?=")/gm, '$1$2');
    let start = 0;
    rest = '';
    Papa.parse<string[]>(source, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        const isMisquoted = errors.length > 0;
        const line = isMisquoted ? source.slice(start).split('\n', 1)[0] : '';
        const goesOn = visit(isMisquoted ? [line] : data, ++row, isMisquoted);
        if (goesOn && isMisquoted) rest = source.slice(start + line.length + 1);
        if (!goesOn || isMisquoted) parser.abort();
        start = meta.cursor;
      },
    });
  }
}

/** The row that names the most columns, under whichever separator. Titles and notes may stand above it. */
function findHeader(text: string): Header | undefined {
  let best: Header | undefined;
  let most = 0;
  for (const delimiter of DELIMITERS) {
    readRows(text.slice(0, HEADER_WITHIN), delimiter, (headings, row) => {
      const columns = headings.map(columnOf);
      const known = columns.filter(Boolean).length;
      if (known > most) [best, most] = [{ delimiter, row, headings, columns }, known];
      return row < MAX_TITLE_ROWS;
    });
  }
  return best;
}

function fieldsOfCells(cells: readonly string[], { columns, delimiter }: Header): Fields | Refusal {
  if (cells.slice(columns.length).join('').trim()) {
    return refuse(
      'cells',
      `There are more cells than columns. Put quotes around a list that has “${delimiter}” in it.`,
    );
  }
  return fieldsOf(cells.slice(0, columns.length).map((cell, place) => [columns[place], cell]));
}

function parseTable(typed: string): QueueFile | Refusal {
  const text = typed.replace(/\r\n?/g, '\n');
  const header = findHeader(text);
  if (!header) return NO_HEADER;

  const rows = new Map<string, FileRow>();
  const headerText = header.headings.join('\0');
  let misquoted = 0;
  readRows(text, header.delimiter, (cells, row, isMisquoted) => {
    if (isMisquoted && ++misquoted > MAX_MISQUOTED_ROWS) {
      throw new RefusalError(
        refuse('quote', `${worded(MISQUOTED.message)}, in row ${row} and in ${MAX_MISQUOTED_ROWS} rows above it`),
      );
    }
    const rowText = cells.join('\0');
    if (row > header.row && rowText !== headerText && !PASSED_OVER.test(rowText)) {
      collect(rows, row, rowText, () => (isMisquoted ? MISQUOTED : fieldsOfCells(cells, header)));
    }
    return true;
  });
  return {
    rows: [...rows.values()].filter(({ fields }) => Object.keys(fields).length > 0),
    ignoredColumns: header.headings.filter((heading) => heading.trim() && !columnOf(heading)),
  };
}
