import type { ComponentChildren } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { say } from '../../language/say.ts';
import type { Page, Route } from '../app/routes.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';

const PAGES: Partial<Record<Route['page'], () => Promise<Page>>> = {
  groups: async () => (await import('./owner/groups-page.tsx')).GroupsPage,
  join: async () => (await import('./member/pages/join.tsx')).JoinPage,
  group: async () => (await import('./member/pages/group.tsx')).GroupPage,
  task: async () => (await import('./member/pages/task.tsx')).TaskPage,
};

/** One way in for all the pages of groups, so that a daily page carries the names of one chunk for them. */
export function GroupPages({ route }: { readonly route: Route }): ComponentChildren {
  const Shown = useLoaded(async () => PAGES[route.page]?.(), []);
  if (isRefusal(Shown)) return <Problem title={say('title.groups')} refusal={Shown} />;
  return Shown && <Shown route={route} />;
}
