export const COUNTDOWN = { steps: 'whole', allTiles: false, identities: false } as const;
export const TWENTY_FOUR = { steps: 'any', allTiles: true, identities: true } as const;

/** Every different choice of so many from a sorted pool. */
function choices(pool: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return pool.flatMap((face, at) =>
    face === pool[at - 1] ? [] : choices(pool.slice(at + 1), size - 1).map((rest) => [face, ...rest]),
  );
}

function copies(count: number, highest: number): number[] {
  return Array.from({ length: count * highest }, (_, at) => Math.floor(at / count) + 1);
}

/** The hands of a pack with four suits. */
export function hands(size: number, highest: number): number[][] {
  return choices(copies(4, highest), size);
}

export function countdownSelections(): number[][] {
  return choices([...copies(2, 10), 25, 50, 75, 100], 6);
}
