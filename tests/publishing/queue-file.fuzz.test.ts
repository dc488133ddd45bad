import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { isRefusal } from '../../src/core/refusal.ts';
import { isDate } from '../../src/formats/dates.ts';
import { parseQueueFile } from '../../src/formats/queue-file.ts';
import { dateReader } from '../../src/publishing/queue/dates.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 1_000) };
const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 24 }).map((parts) => parts.join(''));

it('reads any text as rows or refuses it', () => {
  const files = textOf('game', 'date', '"game":', 'guess', 'null', '1/2', '\uFEFF', ...',;\t|"\'\n\r []{}#:1');
  fc.assert(
    fc.property(files, (text) => {
      const file = parseQueueFile(Buffer.from(text));
      if (isRefusal(file)) return file.message !== '';
      return file.rows.every(
        ({ fields }) => isRefusal(fields) || Object.values(fields).every((cell) => cell.length > 0),
      );
    }),
    runs,
  );
});

it('reads back the cells that a spreadsheet writes', () => {
  const cells = textOf(...',;\t|" \n√2/').map((text) => `_${text}_`);
  fc.assert(
    fc.property(fc.constantFrom(...',;\t|'), cells, cells, (delimiter, equation, tiles) => {
      const fields = { game: 'blanks', equation, tiles };
      expect(parseQueueFile(Buffer.from(Papa.unparse([fields], { delimiter }))).rows).toEqual([
        { row: 2, fields, repeats: [] },
      ]);
    }),
    runs,
  );
});

it('reads any text as a real date or refuses it', () => {
  fc.assert(
    fc.property(textOf('2031', '03', '14', '31', 'Mar', 'th', 'T00:00', ...'-/. ,:Z+1'), (text) => {
      const date = dateReader([text], '2027-01-02', 'UTC')(text);
      return isRefusal(date) || isDate(date);
    }),
    runs,
  );
});
