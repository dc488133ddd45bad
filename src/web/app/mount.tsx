import { render, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import { makeAppPath } from '../../formats/paths.ts';
import { RULES } from '../../games/parts.ts';
import { chooseNotation, NOTATION_KEY } from '../../language/notation.ts';
import { VIEWS } from '../../ui/registry.ts';
import { followAudience } from '../audience/follow.ts';
import { followDays } from '../days/days.ts';
import { followGroups } from '../groups/resume.ts';
import { historyIn } from '../history/history.ts';
import { useLoaded } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { jobsOnDemand } from '../platform/jobs.ts';
import { hearKeys } from '../platform/keys.ts';
import { onAbort } from '../platform/lifetime.ts';
import { followAddress } from '../platform/navigation.ts';
import { trackNetwork } from '../platform/network.ts';
import { allowTranslation } from '../platform/translation.ts';
import { preferencesIn } from '../storage/preferences.ts';
import type { AppStorage } from '../storage/storage.ts';
import type { SyncClient } from '../sync/client.ts';
import { followSync } from '../sync/resume.ts';
import { type App, AppContext } from './context.ts';
import { loadPage, type Route, routeAt } from './routes.ts';
import type { SiteSettings } from './site.ts';

export interface MountOptions {
  readonly site: SiteSettings;
  readonly storage: AppStorage;
  /** Where key presses are heard: by default within the element, and the window for an app that has the page to itself. */
  readonly keysFrom?: EventTarget;
}

/** Shows the page that the address names in `element`. Returns a way to unmount, which leaves nothing running. */
export function mount(element: HTMLElement, options: MountOptions): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const { site, keysFrom = element } = options;
  const storage = options.storage.open(signal);
  chooseNotation(storage.texts.read(NOTATION_KEY));
  const network = trackNetwork();
  const keys = hearKeys(keysFrom, signal);
  const navigation = followAddress(signal);
  const untranslated = allowTranslation(element, signal);
  let sync: SyncClient | undefined;
  const app: App = {
    signal,
    site,
    storage,
    network,
    days: followDays({ site, storage, network, signal }),
    history: historyIn(storage, signal),
    preferences: preferencesIn(storage.texts),
    keys,
    navigation,
    runJob: jobsOnDemand(signal),
    hrefOf: (route) => site.base + makeAppPath(route),
    toShare: (href) => location.origin + site.root + href.slice(site.base.length),
    async loadSync() {
      const { syncClient } = await import('../sync/client.ts');
      sync ??= syncClient(app);
      return sync;
    },
  };

  function showPage(): void {
    const route = routeAt(location.pathname.slice(site.base.length).replace(/^embed\//, ''));
    if ('slot' in route || route.page === 'play') keys.hold();
    else keys.takeHeld();
    // Fetched beside the puzzle rather than after it. The host reports any failure.
    if ('slot' in route) void Promise.allSettled([VIEWS.load(route.slot.game), RULES.load(route.slot.game)]);
    const page = <LoadedPage key={navigation.visits.get()} route={route} siteName={site.name} />;
    untranslated(() => render(<AppContext value={app}>{page}</AppContext>, element));
  }

  navigation.visits.watch(showPage);
  showPage();
  if (!site.isStatic && !site.isEmbedded) followSync(app);
  followGroups(app);
  if (site.countsAudience) followAudience(app);
  onAbort(signal, () => untranslated(() => render(null, element)));
  return () => lifetime.abort();
}

function LoadedPage({ route, siteName }: { readonly route: Route; readonly siteName: string }): VNode | undefined {
  const title = useRef<string>(undefined);
  // Offline, every page arrives in the home page's document.
  const setTitle = (own?: string): void => {
    title.current = own;
    document.title = own ? `${own} · ${siteName}` : siteName;
  };
  const Shown = useLoaded(() => loadPage(route, setTitle), []);
  if (isRefusal(Shown)) return <Problem title={title.current ?? siteName} refusal={Shown} />;
  return Shown && <Shown route={route} />;
}
