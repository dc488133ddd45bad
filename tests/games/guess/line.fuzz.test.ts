import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../../src/core/refusal.ts';
import { parseLine, printCells } from '../../../src/games/guess/rules/line.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 2_000) };

const noise = fc.string({ unit: fc.constantFrom(...'0123456789+-*/x:()[]^!√²½=_ .a'), maxLength: 3 });
const line = fc.stringMatching(/^(\(\d[-+*/]\d\)|\(\(\d[-+*/]\d\)[-+*/]\d\))[-+*/]\d$/);

test('a damaged line is refused, or has cells that mean what was typed', () => {
  fc.assert(
    fc.property(line, fc.nat(11), fc.nat(2), noise, (text, place, removed, inserted) => {
      const read = parseLine(text.slice(0, place) + inserted + text.slice(place + removed));
      if (isRefusal(read)) return;
      expect(read.cells).toMatch(/^\d([+−×÷]\d){2,3}$/);
      expect(parseLine(printCells(read.cells))).toMatchObject({ cells: read.cells, value: read.value });
    }),
    runs,
  );
});
