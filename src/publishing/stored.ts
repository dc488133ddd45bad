import * as z from 'zod/mini';
import type { Text } from '../core/message.ts';
import { RefusalError, refuse } from '../core/refusal.ts';
import type { Rating } from '../game/rating.ts';
import { SCHEMAS } from '../games/parts.ts';
import { GAMES, type Puzzle } from '../games/registry.ts';
import '../language/carried.ts';

/* Where the JSON in the database's columns becomes typed values. */

const textSchema = z.union([z.string(), z.looseObject({ id: z.string() })]);

function parsed(stored: string): unknown {
  try {
    return JSON.parse(stored);
  } catch {
    return undefined;
  }
}

function isPuzzle(value: unknown): value is Puzzle {
  const game = GAMES.find(({ id }) => id === (value as Partial<Puzzle> | undefined)?.game);
  return game !== undefined && SCHEMAS.of(game.id).safeParse(value).success;
}

function isText(value: unknown): value is Text {
  return textSchema.safeParse(value).success;
}

/** A puzzle exactly as it was stored. Throws unless its game's schema accepts it. */
export function readPuzzle(stored: string): Puzzle {
  const value = parsed(stored);
  if (isPuzzle(value)) return value;
  throw new RefusalError(refuse('stored-puzzle', `The database holds a puzzle that cannot be read: ${stored}`));
}

/** Why something was set aside or left empty. Rows from version 4 of the tables hold a bare sentence. */
export function readReason(stored: string): Text {
  const value = parsed(stored);
  return isText(value) ? value : stored;
}

export function readWarnings(stored: string): Text[] {
  return [parsed(stored)].flat().filter(isText);
}

export function storedDifficulty(rating: Rating | undefined): number | null {
  return rating ? Math.round(rating.difficulty * 10) : null;
}

/** To be spread into what has a difficulty, so that an unrated puzzle has no such field. */
export function readDifficulty(tenths: number | null): { readonly difficulty?: number } {
  return tenths === null ? {} : { difficulty: tenths / 10 };
}
