import type { HistoryEvent, MoveEvent, Standing } from '../formats/events.ts';

/*
 * Where moves are pooled, a standing is true only of the events that its writer knew. It names them by a digest, so
 * that anyone can tell, without the puzzle, whether it takes in all that there are.
 */

/** A digest of the moves and givings-up among one puzzle's events, whatever their order. */
export function basisOf(events: readonly HistoryEvent[]): number {
  let sum = 0;
  for (const { kind, id } of events) if (kind === 'move' || kind === 'give-up') sum += hashOf(id);
  return sum;
}

/** FNV-1a. Its shift keeps IDs that differ only at the end from having hashes that add up alike. */
function hashOf(id: string): number {
  let hash = 0x811c9dc5;
  for (let place = 0; place < id.length; place++) {
    hash = Math.imul(hash ^ id.charCodeAt(place), 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

export function isPooled({ follows, settings }: MoveEvent): boolean {
  return follows === undefined && settings === undefined;
}

/** A test of whether a standing was worked out from all of these events. */
export function coversAll(events: readonly HistoryEvent[]): (event: { standing: Standing; basis?: number }) => boolean {
  const whole = basisOf(events);
  const moves = events.filter(({ kind }) => kind === 'move').length;
  // Release 1.0 wrote no basis, but its two pooled games tallied their finds.
  return ({ basis, standing: { tallies } }) =>
    basis === undefined ? (tallies.finds ?? tallies.found) === moves : basis === whole;
}
