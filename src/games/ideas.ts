import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { TUTORS } from './parts.ts';
import type { Puzzle } from './registry.ts';

const NAME_DIGITS = 16;

/** A short name for the idea that a move has found, if it has found one. The game's tutor must be loaded. */
export function ideaIn(puzzle: Puzzle, move: string): string | undefined {
  const key = TUTORS.of(puzzle.game).ideaOf(puzzle, move);
  return key === undefined ? undefined : bytesToHex(sha256(utf8ToBytes(key))).slice(0, NAME_DIGITS);
}

export async function ideasIn(puzzle: Puzzle, moves: readonly string[]): Promise<(string | undefined)[]> {
  await TUTORS.load(puzzle.game);
  return moves.map((move) => ideaIn(puzzle, move));
}
