import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkEntry } from '../../src/games/tiles/rules/check.ts';
import { countTargets, countTiles, solveTiles, solveTilesAsLines } from '../../src/games/tiles/workshop/solve.ts';
import { worded } from '../../src/language/say.ts';
import { Residues } from '../../src/search/residues.ts';
import { Search } from '../../src/search/search.ts';
import knownCounts from '../fixtures/tiles-counts.json';
import { bruteForce } from '../support/tiles-brute-force.ts';

/** The key of each listed solution, or the refusal if the checker does not accept it. */
const listedKeys = (board) =>
  solveTiles(board).solutions.map((text) => {
    const checked = checkEntry({ operators: 'basic', ...board }, text);
    return checked.text === text ? checked.key : `${text}: ${worded(checked.message ?? 'printed differently')}`;
  });

function expectSameAsBruteForce(board, pick) {
  const expected = bruteForce(board);
  const reachable = [...expected.keys()].map(Number).filter((value) => Math.abs(value) <= 1e12);
  for (const target of [0, 1, -1, 2, ...pick.map((index) => reachable[index % reachable.length] ?? 3)]) {
    expect(listedKeys({ ...board, target }).sort()).toEqual((expected.get(`${target}`) ?? []).sort());
  }
}

test.each(knownCounts)('known counts: $tiles → $target, $operators', ({ byTiles, ...board }) => {
  expect(countTiles(board).byTiles).toEqual(byTiles);
  expect(solveTiles(board).solutions).toHaveLength(byTiles.reduce((total, count) => total + count));
});

test('with no identity in reach, n tiles make 1, 6, 68, 1260 and 32632 expressions', () => {
  const tiles = [101, 1009, 10_007, 100_003, 999_983];
  const upTo = (count) => [...bruteForce({ tiles: tiles.slice(0, count) }).values()].flat();
  const usingAll = (count) => upTo(count).filter((key) => key.match(/\d+/g).length === count).length;
  expect([1, 2, 3, 4, 5].map(usingAll)).toEqual([1, 6, 68, 1260, 32_632]);
});

test('1,351 of the 24 game’s 1,820 hands have a four-tile solution', () => {
  const hands = (size, lowest) =>
    size === 0
      ? [[]]
      : Array.from({ length: 14 - lowest }, (_, step) => lowest + step).flatMap((card) =>
          hands(size - 1, card).map((rest) => [card, ...rest]),
        );
  const all = hands(4, 1);
  expect([all.length, all.filter((tiles) => countTiles({ tiles, target: 24 }).byTiles[3] > 0).length]).toEqual([
    1820, 1351,
  ]);
});

describe('the search lists exactly the brute force’s keys, each in an accepted form', () => {
  const face = fc.oneof(fc.nat(3), fc.nat(12), fc.constantFrom(1_000_000, 999_999, 6561), fc.nat(1_000_000));
  const picks = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });

  test.each([
    ['basic', 2, 4, 120],
    ['basic', 5, 5, 8],
    ['all', 1, 3, 60],
    ['all', 4, 4, 4],
  ])('%s operators, %i to %i tiles', (operators, minLength, maxLength, numRuns) => {
    fc.assert(
      fc.property(fc.array(face, { minLength, maxLength }), fc.boolean(), picks, (tiles, centered, pick) => {
        expectSameAsBruteForce({ tiles, operators, center: centered ? tiles.at(-1) : null }, pick);
      }),
      { numRuns },
    );
  });

  test.each([
    [[0, 0, 0, 1, 1, 1], 'basic'],
    [[0, 0, 1, 1, 2], 'basic'],
    [[0, 0, 1, 1, 1], 'all'],
  ])('%j, %s operators, where neutral terms and factors of −1 abound', (tiles, operators) => {
    expectSameAsBruteForce({ tiles, operators }, [1, 2, 3]);
  });
});

test.each([
  { tiles: [1, 2, 3, 4, 5, 6], target: -1, center: 1 },
  { tiles: [0, 0, 0, 1, 1, 1, 1], target: -1 },
  { tiles: [999_983, 1_000_000, 999_999, 524_287, 3, 7, 2], target: 999_990 },
])('on $tiles every listed solution is accepted, and none twice', (board) => {
  const keys = listedKeys(board);
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => key.includes(':'))).toEqual([]);
  expect(new Set(keys).size).toBe(keys.length);
});

test('a value that is a multiple of the index’s prime is still handled exactly', () => {
  const { prime } = new Residues();
  const tiles = [Math.floor(prime / 1000), 1000, prime % 1000, 2, 1];
  const expected = bruteForce({ tiles });
  for (const target of [prime, 2 * prime, prime + 1, 1]) {
    expect(listedKeys({ tiles, target }).sort()).toEqual(expected.get(`${target}`).sort());
  }
});

test('modular multiplication is exact', () => {
  const field = new Residues();
  const residue = fc.integer({ min: 1, max: field.prime - 1 });
  fc.assert(
    fc.property(
      residue,
      residue,
      (a, b) => field.multiply(a, b) === (a * b) % field.prime && field.multiply(a, field.invert(a)) === 1,
    ),
    { numRuns: 20_000 },
  );
});

describe('a range that is counted forward has the brute force’s counts', () => {
  const expectSameCounts = (board, from, to) => {
    const expected = [...bruteForce(board)]
      .map(([value, keys]) => ({ target: Number(value), total: keys.length }))
      .filter(({ target }) => target >= from && target <= to)
      .sort((a, b) => a.target - b.target);
    expect(countTargets({ ...board, from, to }).map(({ target, total }) => ({ target, total }))).toEqual(expected);
  };

  test('on random boards', () => {
    const tiles = fc.array(fc.oneof(fc.nat(3), fc.nat(12), fc.nat(1000)), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(tiles, fc.boolean(), fc.integer({ min: -100, max: 100 }), (tiles, centered, from) => {
        expectSameCounts({ tiles, center: centered ? tiles.at(-1) : null }, from, from + 60);
      }),
      { numRuns: 60 },
    );
  });

  test.each([
    [{ tiles: [0, 0, 0, 1, 1, 1] }, -20, 20],
    [{ tiles: [1, 2, 3, 4, 4], center: 4 }, -30, 30],
    [{ tiles: [997, 998, 999, 1000, 1001] }, -4500, 4500],
  ])('on %j', expectSameCounts);
});

test.each([
  { tiles: [1, 2, 2, 3, 3, 4, 5] },
  { tiles: [0, 0, 1, 1, 2, 3, 7], center: 1 },
  { tiles: [2, 3, 3, 5, 8, 13, 21, 50], maxTiles: 6 },
])('on $tiles, counting forward and backward agree', (board) => {
  const rows = countTargets({ ...board, from: -10, to: 10 });
  for (const target of [-1, 0, 1, 10]) {
    expect(rows.find((row) => row.target === target).byTiles).toEqual(countTiles({ ...board, target }).byTiles);
  }
});

describe('eight tiles have the same counts for one target, which needs no tables of four, as for many', () => {
  const { prime } = new Residues();
  test.each([
    [[0, 0, 1, 1, 2, 2, 3, 7], [0, 1, -1, 97], null],
    [[2, 3, 5, 7, 11, 25, 50, 100], [0, 4871, -500], 11],
    [[Math.floor(prime / 1000), 1000, (prime % 1000) - 7, 7, 11, 13, 29, 47], [11 * prime + 13 * 29 * 47], null],
  ])('on %j', (tiles, targets, center) => {
    const board = { tiles, center, operators: 'basic', maxTiles: 8 };
    const counts = (targetCount) =>
      Search.open({ ...board, targetCount }, (search) => targets.map((target) => search.count(target)));
    const expected = counts(2);
    expect(expected.at(-1)[7]).toBeGreaterThan(0);
    expect(counts(1)).toEqual(expected);
  });
});

test('a search inside another leaves it whole, even one that outgrows the memory', () => {
  const board = { tiles: [2, 3, 5, 7, 8], operators: 'basic', maxTiles: 5 };
  const interrupted = Search.open(board, (search) => {
    const texts = search.solutions(24, 5);
    const { value: first } = texts.next();
    solveTiles({ tiles: [2, 3, 5, 7, 8, 9], target: 517, operators: 'all' });
    return [first, ...texts];
  });
  expect(interrupted).toEqual(Search.open(board, (search) => [...search.solutions(24, 5)]));
});

test('a listing leaves whole the solutions that are being read one by one, and can be made again', () => {
  const board = { tiles: [1, 2, 3, 5, 7, 8], operators: 'basic', maxTiles: 6 };
  Search.open(board, (search) => {
    const listed = search.list(-24);
    const texts = search.solutions(-24, 6);
    const early = Array.from({ length: 50 }, () => texts.next().value);
    expect(search.list(-24)).toEqual(listed);
    expect([...early, ...texts].sort()).toEqual(listed.filter((text) => text.match(/\d/g).length === 6).sort());
  });
});

test('a listing as lines has the same solutions, over several blocks', () => {
  const board = { tiles: [2, 3, 5, 7, 8, 9, 12], target: 120 };
  const blocks = solveTilesAsLines(board).solutions;
  expect(blocks.length).toBeGreaterThan(1);
  expect(blocks.join('\n').split('\n')).toEqual(solveTiles(board).solutions);
});

test('a range of targets agrees with each target alone', () => {
  const board = { tiles: [2, 3, 5, 7, 8, 9, 12], center: 9 };
  const rows = countTargets({ ...board, from: -5, to: 200 });
  for (const { target, byTiles } of rows.filter((_, index) => index % 47 === 5)) {
    expect(byTiles).toEqual(countTiles({ ...board, target }).byTiles);
  }
  expect(rows).toHaveLength(206);
});

test.each([
  [{ tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9], target: 1 }, /at most 8 tiles/],
  [{ tiles: [1.5], target: 1 }, /whole number from 0 to 1,000,000/],
  [{ tiles: ['2'], target: 2 }, /not the string 2/],
  [{ tiles: [1], target: 1e13 }, /target must be/],
  [{ tiles: [1], target: 1, center: 2 }, /not one of the tiles/],
  [{ tiles: [1], target: 1, maxTiles: 0 }, /maxTiles/],
  [{ tiles: Array(8).fill(2), target: 2 }, /at most a million$/],
  [{ tiles: Array(8).fill(6561), target: 2, operators: 'all' }, /memory budget$/],
])('%j is refused', (query, message) => expect(() => solveTiles(query)).toThrow(message));
