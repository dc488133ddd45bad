import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { inWords } from '../../src/language/in-words.ts';
import { importQueue } from '../../src/publishing/queue/import.ts';
import { openContext, scratchFolder } from '../support/databases.ts';
import { lacks, pathOf } from '../support/programs.ts';

const QUEUE = readFileSync(new URL('../fixtures/queue.csv', import.meta.url), 'utf8').replace('sqrt(2)', '√2');

/** A CSV filter's options: the separator's code, the quote's, UTF-8, the first line, column formats and the language. */
const filterOptions = (separator: string, language: number) => `${separator.charCodeAt(0)},34,76,1,,${language}`;
const AMERICAN = 1033;
const GERMAN = 1031;

it.skipIf(lacks('libreoffice'))(
  'reads a queue file that LibreOffice has opened and saved, and says when it made a date of a fraction',
  async () => {
    const folder = scratchFolder();
    const files = { 'queue.csv': QUEUE, 'fraction.csv': 'game,equation,choices\nblanks,_*_=2,1/2\n' };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const context = await openContext();
    const read = (bytes: Uint8Array) => importQueue(context, bytes, { dryRun: true });

    /** Opens both files as typing would fill the cells, which detects dates, and saves them again. */
    async function resave(separator: string, language: number) {
      const saved = join(folder, String(language));
      const options = [
        `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`,
        '--headless',
        `--infilter=CSV:${filterOptions(',', language)},false,true`,
        ...['--convert-to', `csv:Text - txt - csv (StarCalc):${filterOptions(separator, language)},true`],
        ...['--outdir', saved],
      ];
      await promisify(execFile)(pathOf('libreoffice'), [...options, ...Object.keys(files)], { cwd: folder });
      return Object.keys(files).map((name) => readFileSync(join(saved, name)));
    }

    const expected = await read(Buffer.from(QUEUE));
    expect(expected.imported).toHaveLength(4);
    const [american, fraction] = await resave(',', AMERICAN);
    const [german] = await resave(';', GERMAN);
    expect(String(german)).toContain('"game";"level"');
    expect([await read(american), await read(german)]).toEqual([expected, expected]);
    expect(inWords(await read(fraction)).errors).toEqual([
      { row: 2, message: expect.stringMatching(/spreadsheet.*1\/2/) },
    ]);
  },
  180_000,
);
