import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, type GroupCode, parseGroupCode, SYMBOLS } from '../../formats/group-code.ts';

const ID_LENGTH = 16;

/** Secrets are too long to guess, so a plain hash is enough to keep them out of the database. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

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
