const DIGIT = /\p{Nd}/u;
const FOREIGN_DIGITS = /(?![0-9])\p{Nd}/gu;

/**
 * The text with the digits of every script as 0 to 9, and without the unseen marks that come along with pasted text.
 * Unicode keeps each set of ten together and in order.
 */
export function plainDigits(text: string): string {
  return text.replace(/\p{Cf}/gu, '').replace(FOREIGN_DIGITS, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
    return `${before % 10}`;
  });
}
