import type { RuleSet } from '../game/solver.ts';
import { GAMES, type GameId } from './registry.ts';

export type OfferedRules = RuleSet & { readonly game: GameId };

/** What all the games offer on the solver's page, in the order shown. */
export async function loadRuleSets(): Promise<OfferedRules[]> {
  const offers = GAMES.map(
    async ({ id: game, ruleSets }) => (await ruleSets?.())?.map((set) => ({ ...set, game })) ?? [],
  );
  return (await Promise.all(offers)).flat().sort((a, b) => a.order - b.order);
}
