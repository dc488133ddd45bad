import { type Refusal, refuse } from '../core/refusal.ts';
import type { Workshop } from './game.ts';
import type { GameId, Puzzle } from './registry.ts';

const LOADERS: Record<GameId, () => Promise<Workshop<Puzzle>>> = {
  tiles: async () => (await import('./tiles/workshop/workshop.ts')).tilesWorkshop,
  guess: async () => (await import('./guess/workshop/workshop.ts')).guessWorkshop,
  blanks: async () => (await import('./blanks/workshop/workshop.ts')).blanksWorkshop,
};

/** Loads a game's heavy half. The name may be anything that a user typed. */
export async function loadWorkshop(game: string): Promise<Workshop<Puzzle> | Refusal> {
  const [, load] = Object.entries(LOADERS).find(([name]) => name === game.trim().toLowerCase()) ?? [];
  return load ? load() : refuse('game', `“${game}” is not a game: choose from ${Object.keys(LOADERS).join(', ')}`);
}
