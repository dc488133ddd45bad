import { randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, type GroupCode, parseGroupCode, SYMBOLS } from '../../formats/group-code.ts';
import { hashOf } from '../../store/secret-hash.ts';

const ID_LENGTH = 16;

/** With a nonce it is the same each time, which is how a repeated request is known. */
export function newSecret(purpose = '', nonce = randomBytes(32).toString('hex')): string {
  return hashOf(`${purpose} ${nonce}`).slice(0, 40);
}

export function newId(purpose?: string, nonce?: string): string {
  return newSecret(purpose, nonce).slice(0, ID_LENGTH);
}

export function isId(text: string): boolean {
  return text.length === ID_LENGTH && /^[\da-f]+$/.test(text);
}

export function newCode(kind: GroupCode['kind']): string {
  const symbols = Array.from({ length: SYMBOLS[kind] }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]);
  return (parseGroupCode(symbols.join('')) as GroupCode).code;
}
