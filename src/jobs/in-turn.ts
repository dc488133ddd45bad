import { isRefusal, type Refusal } from '../core/refusal.ts';

/** Works through items one after another, and stops at the first refusal. */
export async function mapInTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result | Refusal>,
  onProgress?: (done: number, total: number) => void,
): Promise<Result[] | Refusal> {
  const results: Result[] = [];
  for (const item of items) {
    const result = await work(item);
    if (isRefusal(result)) return result;
    results.push(result);
    onProgress?.(results.length, items.length);
  }
  return results;
}
