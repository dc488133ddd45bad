import { type Refusal, refuse } from '../../core/refusal.ts';
import { plainDigits } from '../../math/digits.ts';

/** In millimeters. */
const MIN_COLUMN_WIDTH = 40;
const MAX_COLUMN_WIDTH = 400;
export const USUAL_COLUMN_WIDTH = 90;

/** Millimeters as an editor types them: `62`, `62,5` or `62.5 mm`. */
export function parseWidth(text: string): number | Refusal {
  const [, number] = /^(\d+(?:[.,]\d+)?)\s*(?:mm)?$/i.exec(plainDigits(text.normalize('NFKC')).trim()) ?? [];
  const width = Number(number?.replace(',', '.'));
  if (width >= MIN_COLUMN_WIDTH && width <= MAX_COLUMN_WIDTH) return width;
  return refuse(
    'width',
    `The width must be from ${MIN_COLUMN_WIDTH} to ${MAX_COLUMN_WIDTH} millimeters, not “${text}”`,
  );
}
