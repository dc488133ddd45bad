import { symbolsIn } from './sync-code.ts';

/** Those of a sync code without the vowels, so that no code spells a word on a classroom's screen. */
export const CODE_ALPHABET = '0123456789BCDFGHJKMNPQRSTVWXZ';

/** A group's code is for anybody to join with. A pass lets one member back in, once. */
export const SYMBOLS = { group: 10, pass: 12 } as const;
const RUNS = { group: /.{5}(?!$)/g, pass: /.{4}(?!$)/g };

export interface GroupCode {
  readonly kind: keyof typeof SYMBOLS;
  /** As it is shown: `7KQ2M-X90BD`, or for a pass `7KQ2-MX90-BD4T`. */
  readonly code: string;
}

/** Reads a code as somebody typed it, or the link that holds one: `/join#7KQ2M-X90BD`. */
export function parseGroupCode(text: string): GroupCode | undefined {
  const symbols = symbolsIn(text.slice(text.lastIndexOf('#') + 1));
  const kind = (['group', 'pass'] as const).find((name) => SYMBOLS[name] === symbols?.length);
  return symbols && kind ? { kind, code: symbols.replace(RUNS[kind], '$&-') } : undefined;
}
