import type { AnyRules, GameId } from '../../games/registry.ts';

const RULES: Record<GameId, () => Promise<AnyRules>> = {
  tiles: async () => (await import('../../games/tiles/rules/rules.ts')).tilesRules,
  guess: async () => (await import('../../games/guess/rules/rules.ts')).guessRules,
  blanks: async () => (await import('../../games/blanks/rules/rules.ts')).blanksRules,
};

/** A game's page uses this rather than the registry, so that it does not carry the other games. */
export function loadRules(game: GameId): Promise<AnyRules> {
  return RULES[game]();
}
