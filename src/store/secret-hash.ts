import { createHash } from 'node:crypto';

/** The database holds only this, so a copy of it lets nobody in. Secrets are too long to guess, so a plain hash is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
