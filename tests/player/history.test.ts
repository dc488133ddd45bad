import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { HistoryEvent } from '../../src/formats/events.ts';
import { mergeHistories as merge } from '../../src/player/history.ts';
import { outcomeOf } from '../../src/player/outcome.ts';

// Few IDs and times, so that histories overlap, tie, and even disagree about an ID.
const event = fc
  .record({
    id: fc.constantFrom(...'abcdefghij'),
    at: fc.nat(3),
    kind: fc.constantFrom('complete', 'give-up', 'from-a-later-release'),
    day: fc.constantFrom('2031-03-10', '2031-03-11', '2031-03-15'),
  })
  .map((fields) => ({ puzzle: '2031-03-10/guess/standard', revision: 1, ...fields }) as HistoryEvent);
const history = fc.array(event, { maxLength: 8 });

describe('merging histories', () => {
  it('is commutative', () => {
    fc.assert(fc.property(history, history, (a, b) => void expect(merge(a, b)).toEqual(merge(b, a))));
  });

  it('is associative', () => {
    fc.assert(
      fc.property(history, history, history, (a, b, c) => {
        expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      }),
    );
  });

  it('is idempotent', () => {
    fc.assert(fc.property(history, (a) => void expect(merge(a, structuredClone(a))).toEqual(merge(a))));
  });

  it('keeps every event, of whatever kind', () => {
    const ids = (events: HistoryEvent[]) => new Set(events.map(({ id }) => id));
    fc.assert(fc.property(history, history, (a, b) => void expect(ids(merge(a, b))).toEqual(ids([...a, ...b]))));
  });

  it('never takes a completion back or makes it later', () => {
    fc.assert(
      fc.property(history, history, (a, b) => {
        const before = outcomeOf(merge(a)).completedOn;
        const others = b.map((other) => ({ ...other, id: `other ${other.id}` }));
        const after = outcomeOf(merge(a, others)).completedOn;
        return before === undefined || (after !== undefined && after <= before);
      }),
    );
  });
});
