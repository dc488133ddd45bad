import { sum } from '../../core/lists.ts';

/** A card's banner and its foot are as tall as this many of its puzzles. */
const ROWS_OF_EMPTY_CARD = 2.75;

/** The games' cards in their order, cut into two columns that are as even as can be. One card is one column. */
export function inColumns<Id>(games: readonly Id[], puzzles: readonly { readonly game: Id }[]): Id[][] {
  const heights = games.map((id) => ROWS_OF_EMPTY_CARD + puzzles.filter(({ game }) => game === id).length);
  const gaps = games.map((_, cut) => Math.abs(sum(heights.slice(0, cut)) - sum(heights.slice(cut))));
  const cut = gaps.indexOf(Math.min(...gaps));
  return [games.slice(0, cut), games.slice(cut)].filter(({ length }) => length > 0);
}
