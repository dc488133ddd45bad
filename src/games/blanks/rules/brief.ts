import { joined, type Text, type Value } from '../../../core/message.ts';
import { MAX_DIGITS_SHOWN, valueInBrief } from '../../../math/print.ts';
import { integer } from '../../../math/rational.ts';

const LONG_NUMBER = new RegExp(`(\\d{${MAX_DIGITS_SHOWN + 1},})`);

export function hasLongNumber(mathematics: string): boolean {
  return LONG_NUMBER.test(mathematics);
}

/** Abbreviates each very long number in a text's mathematics. That takes words, so it is done after the printing. */
export function inBrief(text: Text): Text {
  if (typeof text !== 'string') {
    const values = Object.entries(text.values ?? {}).map(([name, value]) => [name, shortened(value)]);
    return text.values ? { id: text.id, values: Object.fromEntries(values) } : text;
  }
  if (!hasLongNumber(text)) return text;
  const pieces = text
    .split(LONG_NUMBER)
    .map((piece, place) => (place % 2 ? valueInBrief(integer(BigInt(piece))) : piece));
  return joined(pieces, '');
}

function shortened(value: Value | boolean): Value | boolean {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  return Array.isArray(value) ? value.map(inBrief) : inBrief(value as Text);
}
