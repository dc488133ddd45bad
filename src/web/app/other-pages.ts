import { RULES } from '../../games/parts.ts';
import { say } from '../../language/say.ts';
import { titleOf } from '../../ui/pages/titles.ts';
import { PRESENTERS } from '../../ui/registry.ts';
import { type OtherPage, type Pages, type Route, withCards } from './routes.ts';

export function titleOfRoute(route: Route): string | undefined {
  return route.page === 'offline' ? say('offline.title') : titleOf(route);
}

async function withPresenters<Module>(page: Promise<Module>): Promise<Module> {
  return (await Promise.all([page, RULES.loadAll(), PRESENTERS.loadAll()]))[0];
}

export const OTHER_PAGES: Pages<OtherPage> = {
  stats: async () => (await withCards(import('../stats/stats.tsx'))).StatsPage,
  offline: async () => (await import('../offline/offline-page.tsx')).OfflinePage,
  solver: async () => (await import('../solver/solver.tsx')).loadSolverPage(),
  notation: async () => (await import('../notation/notation.tsx')).NotationPage,
  create: async () => (await withPresenters(import('../teacher/create.tsx'))).CreatePage,
  worksheets: async () => (await withPresenters(import('../teacher/worksheets.tsx'))).WorksheetsPage,
  classroom: async () => (await withPresenters(import('../teacher/classroom.tsx'))).ClassroomPage,
  groups: async () => (await withPresenters(import('../groups/owner/groups-page.tsx'))).GroupsPage,
  join: async () => (await withPresenters(import('../groups/member/pages/join.tsx'))).JoinPage,
  group: async () => (await withPresenters(import('../groups/member/pages/group.tsx'))).GroupPage,
  task: async () => (await withPresenters(import('../groups/member/pages/task.tsx'))).TaskPage,
};
