import type { ComponentChildren } from 'preact';
import type { AppRoute } from '../formats/paths.ts';

/** A page is drawn inside `<main>`, and draws its own `<h1>`. */
export type Page = (props: { readonly route: AppRoute }) => ComponentChildren;

/** Each page's code, loaded on demand. */
export const PAGES: Partial<Record<AppRoute['page'], () => Promise<(props: never) => ComponentChildren>>> = {
  home: async () => (await import('./home/home.tsx')).HomePage,
  daily: async () => (await import('./host/daily.tsx')).DailyPage,
  practice: async () => (await import('./host/practice.tsx')).PracticePage,
  stats: async () => (await import('./stats/stats.tsx')).StatsPage,
  play: async () => (await import('./host/shared.tsx')).SharedPage,
  create: async () => (await import('./teacher/create.tsx')).CreatePage,
  worksheets: async () => (await import('./teacher/worksheets.tsx')).WorksheetsPage,
  classroom: async () => (await import('./teacher/classroom.tsx')).ClassroomPage,
};
