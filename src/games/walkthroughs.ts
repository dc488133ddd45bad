import { message } from '../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { WalkthroughDraft, Walkthroughs } from '../game/walkthroughs.ts';
import { GAMES, type GameId, gameOf, type Puzzle } from './registry.ts';

export type AnyWalkthroughs = Walkthroughs<Puzzle>;

/** The games that have walkthroughs. */
export const WALKTHROUGH_GAMES: readonly GameId[] = GAMES.filter(({ walkthroughs }) => walkthroughs).map(
  ({ id }) => id,
);

export async function loadWalkthroughs(game: GameId): Promise<AnyWalkthroughs | Refusal> {
  const { name, walkthroughs } = gameOf(game);
  return walkthroughs?.() ?? refuse('game', message('walkthrough.notForGame', { game: name }));
}

export async function draftWalkthrough(puzzle: Puzzle): Promise<WalkthroughDraft | Refusal> {
  const ability = await loadWalkthroughs(puzzle.game);
  return isRefusal(ability) ? ability : ability.draft(puzzle);
}
