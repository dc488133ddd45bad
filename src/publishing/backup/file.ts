import { createReadStream } from 'node:fs';
import { MAX_BATCH_BYTES } from './rows.ts';

export const FORMAT = 'reckon-backup';

/** A backup file is JSON lines: this, then one line for each `Batch`, the site's own row first, then a `Trailer`. */
export interface Header {
  readonly format: typeof FORMAT;
  /** The version of the database that it came from. */
  readonly version: number;
  readonly createdAt: string;
}

/** Shows that the file is whole. */
export interface Trailer {
  readonly end: true;
  readonly rows: number;
}

const BATCH_OPENING = /^\{"table":"\w+","rows":\[/;
/** Only between two rows: inside a string the quote would be escaped, and no letter follows the end of one. */
const ROW_BOUNDARY = /\},(?=\{"[a-z])/;

/**
 * A backup's lines. Up to version 4 a batch had 500 rows of any size, so a long one is given as several short ones.
 * So is a long line of any other file, which then fails to parse.
 */
export async function* linesOf(path: string): AsyncGenerator<string, undefined> {
  let pending = '';
  for await (const chunk of createReadStream(path, { encoding: 'utf8', highWaterMark: MAX_BATCH_BYTES / 4 })) {
    const lines = (pending + chunk).split('\n');
    pending = lines.pop() ?? '';
    yield* lines;
    while (pending.length > 2 * MAX_BATCH_BYTES) {
      const opening = BATCH_OPENING.exec(pending)?.[0];
      if (!opening) return void (yield pending);
      const offset = pending.slice(MAX_BATCH_BYTES).search(ROW_BOUNDARY);
      if (offset < 0) break;
      const cut = MAX_BATCH_BYTES + offset + 1;
      yield `${pending.slice(0, cut)}]}`;
      pending = opening + pending.slice(cut + 1);
    }
  }
  if (pending) yield pending;
}

export function parseHeader(line = ''): Header | undefined {
  try {
    const header: Header = JSON.parse(line.trim());
    return header.format === FORMAT && Number.isInteger(header.version) && header.version > 0 ? header : undefined;
  } catch {
    return undefined;
  }
}

/** What the first two lines tell: whether it is a backup, and the seed of its site unless it is cut short. */
export async function readOpening(path: string): Promise<{ header?: Header; seed?: string }> {
  const lines = linesOf(path);
  try {
    const header = parseHeader((await lines.next()).value);
    return { header, seed: header && /"seed":"(\w+)"/.exec((await lines.next()).value ?? '')?.[1] };
  } finally {
    await lines.return(undefined);
  }
}
