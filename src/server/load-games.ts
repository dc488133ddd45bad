import { RULES, SCHEMAS } from '../games/parts.ts';
import { PAGES, PRESENTERS } from '../ui/registry.ts';

/** Every part of every game that a site's routes use. Await it before the first request. */
export async function loadGames(): Promise<void> {
  await Promise.all([RULES, SCHEMAS, PRESENTERS, PAGES].map((parts) => parts.loadAll()));
}
