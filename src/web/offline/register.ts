/** Waits for the page to load, so that fetching every file does not hold it up. */
export function registerServiceWorker(base: string): void {
  // Registering needs the network, and is tried again at the next page load.
  const later = (): void => {};
  // Browsers offer service workers only on HTTPS and localhost.
  addEventListener('load', () => navigator.serviceWorker?.register(`${base}service-worker.js`).catch(later));
}
