import type { AppRoute } from '../../formats/paths.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';

/** The title of a page on which a game is played, without the site's name. */
export function titleOfGame(route: AppRoute): string | undefined {
  if (!('slot' in route)) return route.page === 'play' ? say('title.play') : undefined;
  const slot = slotName(route.slot);
  if (route.page === 'practice') return say('title.practice', { slot });
  return route.date ? say('title.dated', { slot, date: route.date }) : slot;
}
