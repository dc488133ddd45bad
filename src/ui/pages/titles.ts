import type { AppRoute } from '../../formats/paths.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';

const TITLES = {
  play: 'title.play',
  stats: 'title.stats',
  solver: 'title.solver',
  notation: 'title.notation',
  create: 'title.create',
  worksheets: 'title.worksheets',
  classroom: 'title.classroom',
  groups: 'title.groups',
  join: 'title.join',
  group: 'title.groups',
  task: 'title.groups',
} as const;

/** The title of one of the app's pages, without the site's name. The home page has none. */
export function titleOf(route: AppRoute): string | undefined {
  if (route.page === 'home') return undefined;
  if (!('slot' in route)) return say(TITLES[route.page]);
  const slot = slotName(route.slot);
  if (route.page === 'practice') return say('title.practice', { slot });
  return route.date ? say('title.dated', { slot, date: route.date }) : slot;
}
