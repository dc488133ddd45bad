import { currentLanguage } from '../../language/current.ts';
import type { SiteSettings } from '../app/site.ts';

/** Waits for the page to load, so that fetching every file does not hold it up. */
export function registerServiceWorker({ root, base }: SiteSettings): void {
  // Registering needs the network, and is tried again at the next page load.
  const later = (): void => {};
  const address = `${root}service-worker.js?language=${currentLanguage().code}&prefix=${base.slice(root.length)}`;
  // Browsers offer service workers only on HTTPS and localhost.
  addEventListener('load', () => navigator.serviceWorker?.register(address).catch(later));
}
