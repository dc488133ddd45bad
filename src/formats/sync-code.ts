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

/** The symbols of a code as somebody typed it, or of the link that holds one. */
export function symbolsIn(text: string): string | undefined {
  const symbols = text
    .slice(text.lastIndexOf('=') + 1)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return [...symbols].every((symbol) => ALPHABET.includes(symbol)) ? symbols : undefined;
}

export function parseSyncCode(text: string): string | undefined {
  const symbols = symbolsIn(text);
  return symbols?.length === CODE_SYMBOLS ? inGroups(symbols) : undefined;
}
