import { render, type VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import { VIEWS } from '../../ui/registry.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { holdKeys, takeHeldKeys } from '../platform/keys.ts';
import { allowTranslation, untranslated } from '../platform/translation.ts';
import { followSync } from '../sync/resume.ts';
import { followDays } from './days.ts';
import { visits } from './navigation.ts';
import { PAGES, type Page, type Route, routeAt, titleOfRoute } from './routes.ts';
import { SITE } from './site.ts';

const main = document.getElementById('app') as HTMLElement;

function LoadedPage({ route }: { readonly route: Route }): VNode | undefined {
  const loaded = useLoaded(PAGES[route.page], []);
  if (isRefusal(loaded)) return <Problem title={titleOfRoute(route) ?? SITE.name} refusal={loaded} />;
  const Shown = loaded as Page | undefined;
  return Shown && <Shown route={route} />;
}

function showPage(): void {
  const route = routeAt(location.pathname.slice(SITE.base.length));
  if ('slot' in route || route.page === 'play') holdKeys();
  else takeHeldKeys();
  // Fetched beside the puzzle rather than after it. The host reports any failure.
  if ('slot' in route) void Promise.allSettled([VIEWS.load(route.slot.game), RULES.load(route.slot.game)]);
  // Offline, every page arrives in the home page's document.
  const title = titleOfRoute(route);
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

if (!SITE.isStatic) followSync();
// Registering needs the network, and is tried again at the next page load.
const later = (): void => {};
// Browsers offer service workers only on HTTPS and localhost.
addEventListener('load', () => navigator.serviceWorker?.register(`${SITE.base}service-worker.js`).catch(later));
