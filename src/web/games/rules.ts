import type { AnyRules, GameId } from '../../games/registry.ts';

const RULES: Record<GameId, () => Promise<AnyRules>> = {
  tiles: async () => (await import('../../games/tiles/rules.ts')).tilesRules,
  guess: async () => (await import('../../games/guess/rules.ts')).guessRules,
  blanks: async () => (await import('../../games/blanks/rules.ts')).blanksRules,
};

/** A game's page uses this rather than the registry, so that it does not carry the other games. */
export function loadRules(game: GameId): Promise<AnyRules> {
  return RULES[game]();
}
