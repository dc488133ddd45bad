import { isUnderWay, type Outcomes, UNPLAYED } from './outcome.ts';

/** The first of a day's puzzles that can still be completed, looking on from the one just played and then from the top. */
export function nextPuzzle<Listed extends { readonly id: string }>(
  puzzles: readonly Listed[],
  outcomes: Outcomes,
  playedId?: string,
): Listed | undefined {
  const after = puzzles.findIndex(({ id }) => id === playedId) + 1;
  return [...puzzles.slice(after), ...puzzles.slice(0, after)].find(
    ({ id }) => id !== playedId && isUnderWay(outcomes[id] ?? UNPLAYED),
  );
}
