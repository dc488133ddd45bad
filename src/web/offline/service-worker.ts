import { parseAppPath } from '../../formats/paths.ts';

/*
 * Keeps the app playable with no network. Pages come from the network first, so a new release shows at the next page
 * load. Days are not its business: the page keeps those itself (days.ts), to know a fresh copy from an old one.
 */

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The few parts of a service worker's scope that are used here. Its own library of types clashes with the page's. */
declare const self: {
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** The build's files, filled in by the build. */
const FILES = self.__WB_MANIFEST;
const BASE = new URL(self.registration.scope).pathname;
const CACHE_PREFIX = `reckon:${BASE}:`;
const CACHE = CACHE_PREFIX + [...JSON.stringify(FILES)].reduce((hash, c) => (hash * 31 + c.charCodeAt(0)) | 0, 0);
/** A tab that was open during an update still asks for the files of its own release. */
const RELEASES_KEPT = 3;
const MAX_WAIT_MS = 3000;
const KEPT_PAGES = ['how-to-play', 'tips', 'glossary', 'method'];

async function install(): Promise<void> {
  const pages = ['', ...KEPT_PAGES].map((path) => new Request(BASE + path, { cache: 'no-cache' }));
  const responses = await Promise.all(pages.map((page) => fetch(page)));
  const texts = await Promise.all(responses.map((response) => response.text()));
  // In the middle of a rollout a page may be another release's. Failing makes the browser try again later.
  const isOurs = (text: string): boolean =>
    (text.match(/assets\/[\w.-]+/g) ?? []).every((file) => FILES.some(({ url }) => url === file));
  if (!responses.every(({ ok }) => ok) || !texts.every(isOurs)) throw new Error('The site is being updated');

  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(({ url }) => BASE + url));
  // What pages and worksheets show of a publisher's brand.
  const brand = new Set(texts[0].match(/brand\/\w+\/(style|logo)[\w.-]+/g));
  await cache.addAll([...brand].map((file) => BASE + file));
  // Made anew, because a page cannot be answered with a response that was redirected, as static hosts' are.
  await Promise.all(pages.map((page, place) => cache.put(page, new Response(texts[place], responses[place]))));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function networkFirst(request: Request, keptPath: string): Promise<Response> {
  const fetching = fetch(request);
  const first = await Promise.race([
    fetching.catch(() => undefined),
    new Promise<void>((giveUp) => setTimeout(giveUp, MAX_WAIT_MS)),
  ]);
  if (first && first.status < 500) return first;
  return (await keptPage(keptPath)) ?? fetching;
}

function keptPage(path: string): Promise<Response | undefined> {
  return caches.match(BASE + path, { cacheName: CACHE, ignoreVary: true });
}

/** For a page of which there is no copy. The app says so, and lists the days that still play. */
function networkOrApp(request: Request): Promise<Response> {
  return fetch(request).catch(async () => (await keptPage('')) ?? Response.error());
}

async function cacheFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  const path = new URL(request.url).pathname.slice(BASE.length).replace(/\/$/, '');
  if (/^(assets|brand)\//.test(path)) event.respondWith(cacheFirst(request));
  else if (parseAppPath(path)) event.respondWith(networkFirst(request, ''));
  else if (KEPT_PAGES.includes(path) || FILES.some(({ url }) => url === path)) {
    event.respondWith(networkFirst(request, path));
  } else if (request.mode === 'navigate' && !/^(desk|api)\b/.test(path)) event.respondWith(networkOrApp(request));
});
