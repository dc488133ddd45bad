import type { Slot } from '../games/slots.ts';
import { SLOTS, slotPath } from '../games/slots.ts';

/** The browser app's pages that are not a game's own. Paths here are relative to the site's base: no leading slash. */
const FIXED_PAGES = {
  home: '',
  play: 'play',
  stats: 'stats',
  solver: 'solver',
  notation: 'notation',
  create: 'create',
  worksheets: 'worksheets',
  classroom: 'classroom',
  groups: 'groups',
  join: 'join',
  group: 'group',
  task: 'task',
} as const;

type FixedPage = keyof typeof FIXED_PAGES;

export type AppRoute =
  | { readonly page: FixedPage }
  /** Without a date: today's puzzle. */
  | { readonly page: 'daily'; readonly slot: Slot; readonly date?: string }
  | { readonly page: 'practice'; readonly slot: Slot };

/** `game/level/2027-01-02`, `game/practice`, `stats`, or the empty text for the home page. */
export function makeAppPath(route: AppRoute): string {
  if (route.page === 'practice') return `${slotPath(route.slot)}/practice`;
  if (route.page === 'daily') return route.date ? `${slotPath(route.slot)}/${route.date}` : slotPath(route.slot);
  return FIXED_PAGES[route.page];
}

/** Only a site that has groups has these pages. */
export function isGroupPage({ page }: AppRoute): boolean {
  return ['groups', 'join', 'group', 'task'].includes(page);
}

/** Every page of the app but those of past days. */
export const APP_ROUTES: readonly AppRoute[] = [
  ...(Object.keys(FIXED_PAGES) as FixedPage[]).map((page) => ({ page })),
  ...SLOTS.flatMap((slot): AppRoute[] => [
    { page: 'daily', slot },
    { page: 'practice', slot },
  ]),
];

/** The app's page at a path below the base, if it has one. Static hosts add a slash or `index.html`; both are fine. */
export function parseAppPath(path: string): AppRoute | undefined {
  const bare = path.replace(/(^|\/)(index\.html)?$/, '').replace(/^\//, '');
  const [, undated, date] = /^(.+)\/(\d{4}-\d\d-\d\d)$/.exec(bare) ?? [bare, bare];
  const route = APP_ROUTES.find((candidate) => makeAppPath(candidate) === undated);
  if (!date) return route;
  return route?.page === 'daily' ? { ...route, date } : undefined;
}
