import { RefusalError } from '../../core/refusal.ts';
import { type Masthead, USUAL_SITE_NAME } from '../../formats/brand.ts';
import { mastheadOf, readMasthead } from '../../publishing/brand/masthead.ts';
import { setting } from '../../publishing/settings.ts';
import { withPublisher } from './publisher.ts';

/** That of the site which the settings name. A teacher who only prints has no site, and is not given one. */
export function siteMasthead(): Promise<Masthead | undefined> {
  const name = setting(process.env, 'RECKON_SITE_NAME') ?? USUAL_SITE_NAME;
  return withPublisher((publisher) => readMasthead(publisher, name), { anyZone: true }).catch((error: unknown) => {
    if (error instanceof RefusalError && error.refusal.code === 'no-site') return mastheadOf({}, name);
    throw error;
  });
}
