import type { ComponentChildren } from 'preact';
import { type AppRoute, parseAppPath } from '../../formats/paths.ts';
import { RULES } from '../../games/parts.ts';
import { titleOfGame } from '../../ui/pages/game-title.ts';
import { CARDS } from '../../ui/registry.ts';

/** The service worker answers with the app where the server, whose page it is, cannot be reached. */
export type Route = AppRoute | { readonly page: 'offline' };

export function routeAt(path: string): Route {
  return parseAppPath(path) ?? { page: 'offline' };
}

/** A page is drawn inside `<main>`, and draws its own `<h1>`. */
export type Page = (props: { readonly route: Route }) => ComponentChildren;

/** Each page's code, loaded on demand. */
export type Pages<Name extends Route['page']> = Record<Name, () => Promise<(props: never) => ComponentChildren>>;

export async function withCards<Module>(page: Promise<Module>): Promise<Module> {
  return (await Promise.all([page, RULES.loadAll(), CARDS.loadAll()]))[0];
}

/** Where a visit begins. The other pages are listed in a chunk of their own, so that these do not carry their names. */
const FIRST_PAGES: Pages<'home' | 'daily' | 'practice' | 'play'> = {
  home: async () => (await withCards(import('../home/home.tsx'))).HomePage,
  daily: async () => (await import('../host/daily.tsx')).DailyPage,
  practice: async () => (await import('../host/practice.tsx')).PracticePage,
  play: async () => (await import('../host/shared.tsx')).SharedPage,
};

export type OtherPage = Exclude<Route['page'], keyof typeof FIRST_PAGES>;

/** `onTitle` is told the page's title as soon as that is known. */
export async function loadPage(route: Route, onTitle: (title?: string) => void): Promise<Page> {
  if (route.page in FIRST_PAGES) {
    onTitle(titleOfGame(route as AppRoute));
    return FIRST_PAGES[route.page as keyof typeof FIRST_PAGES]() as Promise<Page>;
  }
  const { OTHER_PAGES, titleOfRoute } = await import('./other-pages.ts');
  onTitle(titleOfRoute(route));
  return OTHER_PAGES[route.page as OtherPage]() as Promise<Page>;
}
