import { APP_ROUTES, isGroupPage, makeAppPath } from '../../formats/paths.ts';
import type { Publisher } from '../../publishing/publisher.ts';
import { visibleWalkthroughs } from '../../publishing/walkthroughs/read.ts';
import { GUIDES } from '../../ui/guides/guides.ts';
import { yearsOf } from '../../ui/pages/calendar.tsx';

/** Every public page that is not one day's own, below the base, given the published dates. */
export async function generalPaths(publisher: Publisher, dates: readonly string[]): Promise<string[]> {
  return [
    ...APP_ROUTES.filter((route) => !isGroupPage(route)).map(makeAppPath),
    ...GUIDES.map(({ path }) => path),
    'updates',
    'corrections',
    'calendar',
    ...yearsOf(dates).map((year) => `calendar/${year}`),
    'walkthroughs',
    ...(await visibleWalkthroughs(publisher)).map(({ slug }) => `walkthroughs/${slug}`),
  ];
}
