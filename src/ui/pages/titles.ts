import type { AppRoute } from '../../formats/paths.ts';
import { say } from '../../language/say.ts';
import { titleOfGame } from './game-title.ts';

const TITLES = {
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
  return 'slot' in route || route.page === 'home' || route.page === 'play'
    ? titleOfGame(route)
    : say(TITLES[route.page]);
}
