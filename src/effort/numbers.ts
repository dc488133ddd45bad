/** How numbers feel to someone who works in their head. All of them are magnitudes. */

/** Times tables are known by heart up to here. */
const TABLES_END = 12;
/** What the zeros of a round number, or counting in 25s, add to its bulk. */
const ZEROS_BULK = 2;
const QUARTERS_BULK = 2.5;
/** Beyond this a number is simply out of reach, however large it is. */
const MAX_FELT = 1e9;
const MAX_DENOMINATOR = 1000;

function withoutZeros(whole: number): number {
  let rest = whole;
  while (rest > 0 && rest % 10 === 0) rest /= 10;
  return rest;
}

function measureBulk(value: number): number {
  if (value > MAX_FELT) return Math.log2(MAX_FELT);
  const plain = Math.log2(1 + value);
  if (!Number.isInteger(value)) return plain;
  const round = Math.log2(1 + withoutZeros(value)) + ZEROS_BULK;
  return Math.min(plain, round, value % 25 === 0 ? Math.log2(1 + value / 25) + QUARTERS_BULK : plain);
}

const COMMON_BULKS = Float64Array.from({ length: 2048 }, (_, value) => measureBulk(value));

/** How much there is to hold in mind, in bits. Round numbers are light: 100 is like 7, and 500 like 23. */
export function bulkOf(value: number): number {
  return value < COMMON_BULKS.length && (value | 0) === value ? COMMON_BULKS[value] : measureBulk(value);
}

/** Recovers a fraction's denominator from its double, by Euclid's algorithm. */
export function denominatorOf(value: number): number {
  let previous = 0;
  let denominator = 1;
  for (let rest = value % 1; rest > 0 && denominator < MAX_DENOMINATOR; rest = (1 / rest) % 1) {
    const next = Math.floor(1 / rest) * denominator + previous;
    previous = denominator;
    denominator = Math.min(next, MAX_DENOMINATOR);
    const numerator = value * denominator;
    if (Math.abs(numerator - Math.round(numerator)) < 1e-9 * numerator) break;
  }
  return denominator;
}

/** The pieces in which a factor, or its numerator, is multiplied: one for 12, 75 or 300, two for 23 or 106. */
export function piecesOf(factor: number): number {
  const value = Number.isInteger(factor) ? factor : Math.round(factor * denominatorOf(factor));
  if (value <= TABLES_END || value === 25 || value === 75) return 1;
  let pieces = 0;
  for (let rest = Math.min(value, MAX_FELT - 1) | 0; rest > 0; rest = (rest / 10) | 0) if (rest % 10 > 0) pieces++;
  return pieces;
}

/** The carries in adding two numbers, which are also the borrows in taking either from their sum. */
export function carriesOf(first: number, second: number): number {
  let carries = 0;
  let carry = 0;
  let a = Math.min(first, MAX_FELT - 1) | 0;
  let b = Math.min(second, MAX_FELT - 1) | 0;
  for (; a > 0 && b > 0; a = (a / 10) | 0, b = (b / 10) | 0) {
    carry = (a % 10) + (b % 10) + carry > 9 ? 1 : 0;
    carries += carry;
  }
  return carries;
}

/** How many times `limit` must be doubled to reach `value`. */
export function doublingsBeyond(limit: number, value: number): number {
  return value > limit ? Math.log2(Math.min(value / limit, MAX_FELT)) : 0;
}

export function isFactorOf(target: number, value: number): boolean {
  return value <= target && Number.isInteger(value) && Number.isInteger(target / value);
}
