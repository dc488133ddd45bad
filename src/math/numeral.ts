import { fraction, type Rational } from './rational.ts';

/** A number as it is written. `0.25` has the value 25 and two places. */
export interface Figures {
  readonly value: bigint;
  /** How many of its digits follow the decimal mark. */
  readonly places?: number;
}

/** With what only typing has. */
export interface TypedFigures extends Figures {
  /** Counts leading zeros too. */
  readonly digits: number;
  /** The mark in `1,250` or `1.250` may as well group the digits. */
  readonly isDoubtful?: boolean;
}

const DECIMAL = /^\d*(?:[.,،٫](\d+))?$/;
const GROUPED = /^[1-9]\d{0,2}([^\d٫])\d{3}(?:\1\d{3})*(?:(?!\1)[.,،٫](\d+))?$/;

/** Reads digits from 0 to 9 with any decimal and grouping marks among them, if they make a number. */
export function readFigures(text: string): TypedFigures | undefined {
  const [decimal, grouped] = [DECIMAL.exec(text), GROUPED.exec(text)];
  if (!decimal && !grouped) return undefined;
  const digits = text.replace(/\D/g, '');
  const places = (decimal?.[1] ?? grouped?.[2])?.length;
  return { value: BigInt(digits), digits: digits.length, places, isDoubtful: !!(decimal && grouped) };
}

/** Without zeros at the end, so that `0.50` is `0.5` and `2.0` is `2`. */
export function shortest({ value, places }: Figures): Figures {
  if (!places) return { value };
  return value % 10n ? { value, places } : shortest({ value: value / 10n, places: places - 1 });
}

export function valueOfFigures({ value, places = 0 }: Figures): Rational {
  return fraction(value, 10n ** BigInt(places));
}

/** With a decimal point, and any leading zeros that were typed. */
export function printFigures({ value, places = 0, digits = 0 }: Figures & { readonly digits?: number }): string {
  const all = `${value}`.padStart(Math.max(digits, places + 1), '0');
  return places ? `${all.slice(0, -places)}.${all.slice(-places)}` : all;
}
