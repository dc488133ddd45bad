import type { ComponentChildren } from 'preact';
import { type AppRoute, parseAppPath } from '../../formats/paths.ts';
import { RULES } from '../../games/parts.ts';
import { say } from '../../language/say.ts';
import { titleOf } from '../../ui/pages/titles.ts';
import { CARDS, PRESENTERS } from '../../ui/registry.ts';

/** The service worker answers with the app where the server, whose page it is, cannot be reached. */
export type Route = AppRoute | { readonly page: 'offline' };

export function routeAt(path: string): Route {
  return parseAppPath(path) ?? { page: 'offline' };
}

export function titleOfRoute(route: Route): string | undefined {
  return route.page === 'offline' ? say('offline.title') : titleOf(route);
}

/** A page is drawn inside `<main>`, and draws its own `<h1>`. */
export type Page = (props: { readonly route: Route }) => ComponentChildren;

async function withAllGames<Module>(page: Promise<Module>): Promise<Module> {
  return (await Promise.all([page, RULES.loadAll()]))[0];
}

async function withCards<Module>(page: Promise<Module>): Promise<Module> {
  return (await Promise.all([withAllGames(page), CARDS.loadAll()]))[0];
}

async function withPresenters<Module>(page: Promise<Module>): Promise<Module> {
  return (await Promise.all([withAllGames(page), PRESENTERS.loadAll()]))[0];
}

const groupPage = async (): Promise<Page> => (await withPresenters(import('../groups/pages.tsx'))).GroupPages;

/** Each page's code, loaded on demand. */
export const PAGES: Record<Route['page'], () => Promise<(props: never) => ComponentChildren>> = {
  home: async () => (await withCards(import('../home/home.tsx'))).HomePage,
  daily: async () => (await import('../host/daily.tsx')).DailyPage,
  practice: async () => (await import('../host/practice.tsx')).PracticePage,
  stats: async () => (await withCards(import('../stats/stats.tsx'))).StatsPage,
  play: async () => (await import('../host/shared.tsx')).SharedPage,
  offline: async () => (await import('../offline/offline-page.tsx')).OfflinePage,
  solver: async () => (await import('../solver/solver.tsx')).loadSolverPage(),
  notation: async () => (await import('../notation/notation.tsx')).NotationPage,
  create: async () => (await withPresenters(import('../teacher/create.tsx'))).CreatePage,
  worksheets: async () => (await withPresenters(import('../teacher/worksheets.tsx'))).WorksheetsPage,
  classroom: async () => (await withPresenters(import('../teacher/classroom.tsx'))).ClassroomPage,
  groups: groupPage,
  join: groupPage,
  group: groupPage,
  task: groupPage,
};
