import type { Presentation } from '../game/presentation.ts';
import { blanks } from '../games/blanks/present/index.ts';
import { guess } from '../games/guess/present/index.ts';
import { onDemand } from '../games/parts.ts';
import { reach } from '../games/reach/present/index.ts';
import type { GameId, Puzzle } from '../games/registry.ts';
import { tiles } from '../games/tiles/present/index.ts';

/** It stands apart from the games' own registry, so that workers and the library never import Preact. */
const REGISTERED: { readonly [Id in GameId]: Presentation<Extract<Puzzle, { game: Id }>> } = {
  tiles,
  guess,
  blanks,
  reach,
};

/** A game's parts are only ever handed its own puzzles. */
function presentationOf(game: GameId): Presentation<Puzzle> {
  return REGISTERED[game] as Presentation<Puzzle>;
}

export const VIEWS = onDemand((game) => presentationOf(game).view());
export const CARDS = onDemand((game) => presentationOf(game).card());
export const PRESENTERS = onDemand((game) => presentationOf(game).presenter());
export const PAGES = onDemand((game) => presentationOf(game).pages());
