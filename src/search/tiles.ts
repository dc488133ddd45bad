import type { Numeral } from '../math/expression.ts';

/** `basic` is `+ − × ÷`, and `all` adds `mod ^ √ !`. */
export type OperatorSet = 'basic' | 'all';

/** Each tile as a leaf. Twins are marked a, b, … in board order. */
export function tileLeaves(tiles: readonly number[]): Numeral[] {
  return tiles.map((face, index) => {
    const hasTwin = tiles.indexOf(face) !== tiles.lastIndexOf(face);
    const earlierTwins = tiles.slice(0, index).filter((other) => other === face).length;
    return { kind: 'numeral', value: BigInt(face), mark: hasTwin ? 'abcdefgh'[earlierTwins] : undefined };
  });
}
