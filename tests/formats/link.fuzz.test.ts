import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../src/core/refusal.ts';
import { makeFragment } from '../../src/formats/link.ts';
import { parseFragment } from '../../src/formats/read-link.ts';
import { GAMES } from '../../src/games/registry.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 1_000) };

const field = fc.string({ unit: fc.constantFrom(...'0123456789 ,+-*/()_=√×□sqrt'), minLength: 1 });
const draft = fc
  .constantFrom(...GAMES)
  .chain(({ id, fields }) =>
    fc.record(
      { game: fc.constant(id), level: field, ...Object.fromEntries(fields.map(({ name }) => [name, field])) },
      { requiredKeys: ['game'], noNullPrototype: true },
    ),
  );

test('any text is refused, never thrown at', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.base64String(), fc.stringMatching(/^#?[\w-]{0,60}$/));
  fc.assert(
    fc.property(text, (fragment) => isRefusal(parseFragment(fragment))),
    runs,
  );
});

test('a link reads back, and once edited is either the same puzzle or damaged', () => {
  fc.assert(
    fc.property(draft, fc.nat(), fc.nat(3), fc.string({ maxLength: 3 }), (written, at, removed, inserted) => {
      const fragment = makeFragment(written);
      expect(parseFragment(fragment)).toEqual(written);
      const place = at % (fragment.length + 1);
      const read = parseFragment(fragment.slice(0, place) + inserted + fragment.slice(place + removed));
      if (isRefusal(read)) expect(read.code).toBe('damaged-link');
      else expect(read).toEqual(written);
    }),
    runs,
  );
});
