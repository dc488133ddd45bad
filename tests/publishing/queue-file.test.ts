import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MAX_QUEUE_FILE_BYTES, parseQueueFile } from '../../src/formats/queue-file.ts';
import { inWords } from '../../src/language/in-words.ts';
import { dateReader } from '../../src/publishing/queue/dates.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { importQueue } from '../../src/publishing/queue/import.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const parse = (text) => parseQueueFile(Buffer.from(text));

onBothDatabases((newDatabase) => {
  it('reads the same four puzzles from each sample, and imports them once', async () => {
    const context = await openContext(newDatabase());
    const tried = await importQueue(context, fixture('queue.csv'), { dryRun: true });
    expect(tried.imported).toMatchObject([
      { game: 'blanks', level: 'standard', equation: '_*_+_=47', count: 3 },
      { game: 'blanks', level: 'master', equation: '_*_=2', date: '2031-03-14' },
      { game: 'tiles', level: 'easy', tiles: [8, 11, 3, 12, 5, 4, 6], center: 8, target: 20 },
      { game: 'guess', target: 21, answer: '(2+5)*3' },
    ]);
    expect((await importQueue(context, fixture('queue.json'), { dryRun: true })).imported).toEqual(tried.imported);
    expect(await listQueue(context)).toEqual([]);

    expect((await importQueue(context, fixture('queue-spreadsheet.csv'))).imported).toEqual(tried.imported);
    expect(await importQueue(context, fixture('queue.csv'))).toMatchObject({ imported: [], skipped: [2, 3, 4, 5] });
    expect(await listQueue(context)).toHaveLength(4);
  });

  it('names the row and the cause of each fault, and imports nothing', async () => {
    const context = await openContext(newDatabase());
    const late = 'blanks,standard,2031-03-09,_*_=12\n,,,_*_=18\nchess,,,\n';
    const { imported, errors } = await importQueue(context, Buffer.from(fixture('queue-bad.csv') + late));
    expect(imported).toEqual([]);
    expect(inWords(errors)).toEqual(
      [/\b(1|one) /, /\b16 /, /ambiguous/, /bracket|“\(”/, /in the past/, /which game/, /“chess” is not a game/].map(
        (cause, index) => ({
          row: index + 3,
          message: expect.stringMatching(cause),
        }),
      ),
    );
    expect(await listQueue(context)).toEqual([]);
  });
});

it('skips a repeated row, and names a repeated fault for each row or once for many', async () => {
  const context = await openContext();
  const importing = (rows) => importQueue(context, Buffer.from(`game,answer\n${rows}`), { dryRun: true });
  expect(await importing('guess,(2+5)*3\n'.repeat(3))).toMatchObject({ imported: [{ target: 21 }], skipped: [3, 4] });
  expect((await importing('chess\n'.repeat(2))).errors).toMatchObject([{ row: 2 }, { row: 3 }]);
  expect((await importing('chess\n'.repeat(99))).errors).toEqual([
    { row: 2, message: expect.stringMatching(/98 more rows/) },
  ]);
});

describe('a table', () => {
  it.each([
    ['tabs', 'game\tanswer\nguess\t(2+5)*3', 2],
    ['mixed line ends', 'game,answer\r\n\rguess,(2+5)*3\n', 3],
    ['a title with commas', 'Spring, summer, and all, puzzles\nsep=;\nAnswer ; GAME\n(2+5)*3;guess', 4],
    ['spaces before quotes', 'game, answer\n"guess", "(2+5)*3"', 2],
    ['a comment and a second header', 'game,answer\n# later\ngame,answer\nguess,(2+5)*3,,', 4],
    ['a code fence', '```csv\r\ngame,answer\r\nguess,(2+5)*3\r\n```\r\n', 3],
    ['JSON in a fence, under a comment', '```json\n// spring\n[{"game":"guess","answer":"(2+5)*3"}]\n```', 1],
    ["a spreadsheet's apostrophe", "game,answer\nguess,'(2+5)*3", 2],
  ])('is read with %s', (_, text, row) => {
    expect(parse(text).rows).toEqual([{ row, fields: { game: 'guess', answer: '(2+5)*3' }, repeats: [] }]);
  });

  it('reads whole numbers as exports write them, unless they may mean something else', () => {
    const { rows } = parse('game,target\nｇｕｅｓｓ,21.0\nguess,2.10E+01\nguess,1.20E+03\nguess,1.000');
    expect(rows.map(({ fields }) => `${fields.game} ${fields.target}`)).toEqual([
      'guess 21',
      'guess 21',
      'guess 1.20E+03',
      'guess 1.000',
    ]);
  });

  it('ends a row with an unclosed quote at its line, and keeps the rows after it and their numbers', () => {
    const lines = [
      '"Spring',
      'game,choices',
      'blanks,"1,2',
      'chess,',
      'blanks, "3,4"',
      '# a,"b',
      'blanks,"5,\n6"',
      'blanks,"7',
      'go,',
    ];
    expect(
      parse(lines.join('\n')).rows.map(({ row, fields }) => [row, fields.code ?? fields.choices ?? fields.game]),
    ).toEqual([
      [3, 'quote'],
      [4, 'chess'],
      [5, '3,4'],
      [7, '5,\n6'],
      [8, 'quote'],
      [9, 'go'],
    ]);
    expect(parse(`game,choices\n${'blanks,"1\n'.repeat(9_999)}`).message).toMatch(/not closed.*row 52/);
  });

  it('does not take a spreadsheet’s error for a comment', () => {
    expect(parse('game,answer\n#REF!,(2+5)*3\n#N/A,1\n#later').rows.map(({ row }) => row)).toEqual([2, 3]);
  });

  it('says which columns it ignored', () => {
    expect(parse('game,Centre,author\ntiles,8,me')).toEqual({
      rows: [{ row: 2, fields: { game: 'tiles', center: '8' }, repeats: [] }],
      ignoredColumns: ['author'],
    });
  });

  it.each(['02-Jan', '2. Jan', 'Jan-02', '1/2/2031', '2031-01-02', '01.02.2031', '1/2/31', '"1-Feb, 2, sqrt(2)"'])(
    'notices that 1/2 became %s',
    (cell) =>
      expect(inWords(parse(`game,choices\nblanks,${cell}`).rows[0].fields.message)).toMatch(/spreadsheet.*1\/2/),
  );

  it.each([
    ['game,choices\nblanks,1/2,2,3', /more cells than columns/],
    ['game,choices\nblanks,"1/2,2\nguess,', /quotation mark/],
    ['game,target,Target\nguess,21,22', /two different values/],
    ['[{"game":"tiles","tiles":[[1]]}]', /“tiles” must be/],
    [`game,date\nguess,1${' '.repeat(99)}x`, /limit of 60/],
    ['[[]]', /must be an object/],
  ])('refuses the row of %j', (text, cause) => expect(parse(text).rows[0].fields.message).toMatch(cause));

  it.each([
    [Buffer.from(''), /no header row/],
    [Buffer.from('blanks,standard,,_*_=24'), /no header row/],
    [Buffer.from('[{"game": "guess",]'), /not valid JSON/],
    [Buffer.from('game,answer\nguess,(2+5)×3', 'latin1'), /UTF-8/],
    [Buffer.from('game,answer', 'utf16le'), /UTF-8/],
    [Buffer.alloc(MAX_QUEUE_FILE_BYTES + 1, 'a'), /10 MB/],
    [Buffer.from(`game\n${Array.from({ length: 50_001 }, (_, row) => row).join('\n')}`), /50,000 different rows/],
  ])('is refused whole (%#)', (bytes, cause) => expect(parseQueueFile(bytes).message).toMatch(cause));
});

describe('dates', () => {
  const read = (...texts) =>
    texts.map(dateReader(texts, '2027-01-02', 'Europe/Rome')).map((date) => date.message ?? date);

  it.each([
    '2031-03-14',
    '2031/3/14',
    '20310314',
    '14.03.2031',
    '3/14/2031',
    '3/14/31',
    '14/03/31',
    '14-Mar-31',
    '14MAR2031',
    'Friday, March 14th, 2031',
    'the 14th of March 2031',
    '2031-03-14 00:00:00',
    '3/14/2031 12:00 AM',
    '2031-03-14T00:00:00.000Z',
    '2031年3月14日',
  ])('reads %s', (text) => expect(read(text)).toEqual(['2031-03-14']));

  it('names a spreadsheet’s serial number', () => expect(read('47921')[0]).toMatch(/format the column as dates/));

  it('lets another row settle the order', () => {
    expect(read('03/04/2031', '14/04/2031')[0]).toBe('2031-04-03');
    expect(read('03/04/2031', '04/14/2031')[0]).toBe('2031-03-04');
    expect(read('04/04/2031')).toEqual(['2031-04-04']);
  });

  it.each([
    [['03/04/2031']],
    [['03/04/2031', '2031-04-14', '14 April 2031']],
    [['03/04/2031', '14/04/2031', '04/15/2031']],
    [['30/03/31']],
    [['2031-03-13T23:00:00.000Z']],
  ])('does not guess at %j', (texts) => expect(read(...texts)[0]).toMatch(/ambiguous/));

  it.each(['2031-02-30', 'March 14', '47921', 'soon'])('refuses %s', (text) => {
    expect(read(text)[0]).toMatch(/is not a date/);
  });
});
