/** Crockford's base 32, which has no letters that are easily misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Five bits each: 140 in all. */
export const CODE_SYMBOLS = 28;

function inGroups(symbols: string): string {
  return symbols.replace(/.{4}(?!$)/g, '$&-');
}

/** From one random byte for each symbol. */
export function makeSyncCode(bytes: Uint8Array): string {
  return inGroups(Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join(''));
}

/** Reads a code as somebody typed it, or the link that holds one. */
export function parseSyncCode(text: string): string | undefined {
  const symbols = text
    .slice(text.lastIndexOf('=') + 1)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const isCode = symbols.length === CODE_SYMBOLS && [...symbols].every((symbol) => ALPHABET.includes(symbol));
  return isCode ? inGroups(symbols) : undefined;
}
