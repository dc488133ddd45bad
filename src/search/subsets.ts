/** A subset of a board's tiles has one bit for each place. */
export type Subset = number;

export function sizeOf(subset: Subset): number {
  let size = 0;
  for (let rest = subset; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function lastPlace(subset: Subset): number {
  return 31 - Math.clz32(subset);
}

export function subsetsOfSize(tileCount: number, size: number): Subset[] {
  const subsets: Subset[] = [];
  for (let subset = 1; subset < 1 << tileCount; subset++) if (sizeOf(subset) === size) subsets.push(subset);
  return subsets;
}

/** Each way to cut a subset in two, given by the side without the subset's last tile. */
export function frontsOf(subset: Subset): Subset[] {
  const others = subset ^ (1 << lastPlace(subset));
  const fronts: Subset[] = [];
  for (let front = others; front !== 0; front = (front - 1) & others) fronts.push(front);
  return fronts;
}
