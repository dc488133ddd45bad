import { createHash } from 'node:crypto';

/** Names the state of something that an editor sees, so that a write can say which state it was meant for. */
export function versionOf(...state: readonly (string | number | null)[]): string {
  return createHash('sha256').update(JSON.stringify(state)).digest('hex').slice(0, 12);
}
