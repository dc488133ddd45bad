import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { AppRoute } from '../../formats/paths.ts';
import type { RunJob } from '../../jobs/table.ts';
import type { Days } from '../days/days.ts';
import type { StoredHistory } from '../history/history.ts';
import type { Keys } from '../platform/keys.ts';
import type { Navigation } from '../platform/navigation.ts';
import type { Network } from '../platform/network.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { OpenStorage } from '../storage/storage.ts';
import type { SyncClient } from '../sync/client.ts';
import type { SiteSettings } from './site.ts';

/** The parts of one mounted app. Components get it from `useApp`, and hand it to the functions that need it. */
export interface App {
  /** Aborts when the app is unmounted. Every listener and timer outside a component ends with it. */
  readonly signal: AbortSignal;
  readonly site: SiteSettings;
  readonly storage: OpenStorage;
  readonly network: Network;
  readonly days: Days;
  readonly history: StoredHistory;
  readonly preferences: Preferences;
  readonly keys: Keys;
  readonly navigation: Navigation;
  readonly runJob: RunJob;
  hrefOf(route: AppRoute): string;
  /** An `href` as a whole address that names no language, so that whoever is given it reads it in their own. */
  toShare(href: string): string;
  /** Only a device that syncs, or a page that offers it, loads the code. */
  loadSync(): Promise<SyncClient>;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}
