import * as z from 'zod/mini';
import { SCHEMAS } from '../games/parts.ts';
import { GAMES, type Puzzle } from '../games/registry.ts';

export type PublishedPuzzle = Puzzle & {
  /** `2027-01-02/game/level`. It stays the same through revisions. */
  readonly id: string;
  /** 1 as first released. */
  readonly revision: number;
  /** From 1 to 10, in a game that rates its puzzles. */
  readonly difficulty?: number;
  /** What the editor said about the latest revision. */
  readonly note?: string;
};

const published = {
  id: z.string(),
  revision: z.int(),
  difficulty: z.optional(z.number()),
  note: z.optional(z.string()),
};

/** To be used only once the games' schemas are loaded. */
export const publishedPuzzleSchema = z.lazy(() =>
  z.union(GAMES.map(({ id }) => z.extend(SCHEMAS.of(id) as unknown as z.ZodMiniObject, published))),
) as unknown as z.ZodMiniType<PublishedPuzzle>;
