import { seededRandom } from '../src/core/random.ts';

export interface Board {
  readonly tiles: number[];
  readonly target: number;
}

/** Faces run from 2 up, and may repeat. */
export function randomBoards(count: number, size: number, highestFace: number, targets: [number, number]): Board[] {
  const random = seededRandom(`boards of ${size} up to ${highestFace}`);
  return Array.from({ length: count }, () => ({
    tiles: Array.from({ length: size }, () => random.between(2, highestFace)).sort((a, b) => a - b),
    target: random.between(...targets),
  }));
}
