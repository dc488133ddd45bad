import { render, type VNode } from 'preact';
import { type AppRoute, parseAppPath, titleOf } from '../formats/paths.ts';
import { isRefusal } from '../math/refusal.ts';
import { followDays } from './days.ts';
import { loadRules } from './games/rules.ts';
import { loadView } from './games/view.ts';
import { useLoaded } from './hooks.ts';
import { holdKeys, takeHeldKeys } from './keys.ts';
import { visits } from './navigation.ts';
import { Problem } from './problem.tsx';
import { PAGES, type Page } from './routes.ts';
import { SITE } from './site.ts';
import { resumeSync } from './sync/resume.ts';
import { allowTranslation, untranslated } from './translation.ts';

const main = document.getElementById('app') as HTMLElement;

function LoadedPage({ route }: { readonly route: AppRoute }): VNode | undefined {
  const loaded = useLoaded(PAGES[route.page], []);
  if (isRefusal(loaded)) return <Problem title={titleOf(route) ?? SITE.name} refusal={loaded} />;
  const Shown = loaded as Page | undefined;
  return Shown && <Shown route={route} />;
}

function showPage(): void {
  const route = parseAppPath(location.pathname.slice(SITE.base.length)) ?? { page: 'home' };
  if ('slot' in route || route.page === 'play') holdKeys();
  else takeHeldKeys();
  // Fetched beside the puzzle rather than after it. The host reports any failure.
  if ('slot' in route) void Promise.allSettled([loadView(route.slot.game), loadRules(route.slot.game)]);
  // Offline, every page arrives in the home page's document.
  const title = titleOf(route);
  document.title = title ? `${title} · ${SITE.name}` : SITE.name;
  untranslated(() => render(<LoadedPage key={visits.get()} route={route} />, main));
}

// Following the link would replace the fragment, which may hold a puzzle.
document.querySelector('.skip-link')?.addEventListener('click', (event) => {
  event.preventDefault();
  main.querySelector<HTMLElement>('a, button, input, select')?.focus();
});

allowTranslation(main);
visits.watch(showPage);
showPage();
followDays();

// Both need the network, and are tried again at the next page load.
const later = (): void => {};
if (!SITE.isStatic) resumeSync().catch(later);
// Browsers offer service workers only on HTTPS and localhost.
addEventListener('load', () => navigator.serviceWorker?.register(`${SITE.base}service-worker.js`).catch(later));
