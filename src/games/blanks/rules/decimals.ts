import { printFigures } from '../../../math/numeral.ts';
import { magnitude, type Rational } from '../../../math/rational.ts';

/** A longer decimal is harder to read than its fraction. */
const MAX_PLACES_SHOWN = 12;

/** `−0.25`, if the value's decimal ends soon enough. It is never rounded. */
export function printDecimal({ numerator, denominator }: Rational): string | undefined {
  for (let places = 0, scale = 1n; places <= MAX_PLACES_SHOWN; places++, scale *= 10n) {
    if (scale % denominator) continue;
    return (numerator < 0n ? '−' : '') + printFigures({ value: (magnitude(numerator) * scale) / denominator, places });
  }
  return undefined;
}
