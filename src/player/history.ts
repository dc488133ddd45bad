import type { HistoryEvent } from '../formats/events.ts';

function inOrder(a: HistoryEvent, b: HistoryEvent): number {
  return a.at - b.at || (a.id < b.id ? -1 : 1);
}

/** The union of histories, oldest event first. The order and grouping of the arguments make no difference. */
export function mergeHistories(...histories: (readonly HistoryEvent[])[]): HistoryEvent[] {
  const byId = new Map<string, HistoryEvent>();
  for (const event of histories.flat()) {
    const twin = byId.get(event.id);
    // Two events differ under one ID only after a file was edited. Every device must still keep the same one.
    if (!twin || (twin !== event && JSON.stringify(event) > JSON.stringify(twin))) byId.set(event.id, event);
  }
  return [...byId.values()].sort(inOrder);
}
