import { OPERATORS } from '../../../math/operators.ts';

/* What keeps Impossible varied. It is judged on solutions' texts, so that most targets are dropped before any is parsed. */

const { modulo, power, root, factorial } = OPERATORS;

/** Left alone, these two would be in few goals, so each puzzle features one. */
export const SCARCE_SIGNS = [modulo.symbol, power.symbol];
const NEW_SIGNS = [...SCARCE_SIGNS, root.symbol, factorial.symbol];
const MIN_FEATURED_SHARE = 0.2;
const MAX_SHARE = 0.65;

function shareOf(sign: string, texts: readonly string[]): number {
  return texts.filter((text) => text.includes(sign)).length / texts.length;
}

/** No `!` stands on another, the featured sign is in enough solutions, and no new operator is in too many. */
export function isVaried(texts: readonly string[], featured: string): boolean {
  return (
    !texts.some((text) => /!\)*!/.test(text)) &&
    shareOf(featured, texts) >= MIN_FEATURED_SHARE &&
    NEW_SIGNS.every((sign) => shareOf(sign, texts) <= MAX_SHARE)
  );
}
