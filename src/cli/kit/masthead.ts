import { RefusalError } from '../../core/refusal.ts';
import type { Masthead } from '../../formats/brand.ts';
import { mastheadOf, readMasthead } from '../../publishing/brand/masthead.ts';
import { readSiteName } from '../../publishing/settings.ts';
import { withPublisher } from './publisher.ts';

/** That of the site which the settings name. A teacher who only prints has no site, and is not given one. */
export function siteMasthead(): Promise<Masthead | undefined> {
  const name = readSiteName(process.env);
  return withPublisher((publisher) => readMasthead(publisher, name), { anyZone: true }).catch((error: unknown) => {
    if (error instanceof RefusalError && error.refusal.code === 'no-site') return mastheadOf({}, name);
    throw error;
  });
}
