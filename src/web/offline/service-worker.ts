import { parseAppPath } from '../../formats/paths.ts';
import { languageOf } from '../../language/languages.ts';

/*
 * Keeps the app playable with no network. Pages come from the network first, so a new release shows at the next page
 * load. Days are not its business: the page keeps those itself (days.ts), to know a fresh copy from an old one.
 * Its address names the language to keep. A page in another registers it anew, which adds that one to the same cache.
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

/** The build's files in English, filled in by the build. */
const BUILT = self.__WB_MANIFEST;
const ASKED = new URLSearchParams(location.search);
const FILES = BUILT.map(({ url }) => url.replace(/\.en\.js$/, `.${ASKED.get('language') ?? 'en'}.js`));
const ROOT = new URL(self.registration.scope).pathname;
/** Of the pages in that language: `de/`, or nothing. */
const PREFIX = ASKED.get('prefix') ?? '';
const CACHE_PREFIX = `reckon:${ROOT}:`;
const CACHE = CACHE_PREFIX + [...JSON.stringify(BUILT)].reduce((hash, c) => (hash * 31 + c.charCodeAt(0)) | 0, 0);
/** A tab that was open during an update still asks for the files of its own release. */
const RELEASES_KEPT = 3;
const MAX_WAIT_MS = 3000;
const KEPT_PAGES = ['how-to-play', 'tips', 'glossary', 'method'];

async function install(): Promise<void> {
  const pages = ['', ...KEPT_PAGES].map((path) => new Request(ROOT + PREFIX + path, { cache: 'no-cache' }));
  const responses = await Promise.all(pages.map((page) => fetch(page)));
  const texts = await Promise.all(responses.map((response) => response.text()));
  // In the middle of a rollout a page may be another release's. Failing makes the browser try again later.
  const isOurs = (text: string): boolean =>
    (text.match(/assets\/(?!offer-)[\w.-]+/g) ?? []).every((file) => FILES.includes(file));
  if (!responses.every(({ ok }) => ok) || !texts.every(isOurs)) throw new Error('The site is being updated');

  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => ROOT + file));
  // What pages and worksheets show of a publisher's brand.
  const brand = new Set(texts[0].match(/brand\/\w+\/(style|logo)[\w.-]+/g));
  await cache.addAll([...brand].map((file) => ROOT + file));
  // Made anew, because a page cannot be answered with a response that was redirected, as static hosts' are.
  await Promise.all(pages.map((page, place) => cache.put(page, new Response(texts[place], responses[place]))));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** `instead` gives what is kept, if anything. */
async function networkFirst(request: Request, instead: () => Promise<Response | undefined>): Promise<Response> {
  const fetching = fetch(request);
  const first = await Promise.race([
    fetching.catch(() => undefined),
    new Promise<void>((giveUp) => setTimeout(giveUp, MAX_WAIT_MS)),
  ]);
  if (first && first.status < 500) return first;
  return (await instead()) ?? fetching;
}

/** An earlier release may have it in a language that has not been used since. */
async function keptPage(path: string): Promise<Response | undefined> {
  const latest = await caches.match(ROOT + path, { cacheName: CACHE, ignoreVary: true });
  return latest ?? caches.match(ROOT + path, { ignoreVary: true });
}

/**
 * For a page of which there is no copy. The app says so, and lists the days that still play. A language that is not kept
 * gives way to the one that is, but never by a redirect to a bare path, which would send the player back to their choice.
 */
async function withoutCopy(prefix: string, path: string): Promise<Response> {
  const app = await keptPage(prefix);
  if (!app && PREFIX && prefix !== PREFIX) return Response.redirect(ROOT + PREFIX + path);
  return app ?? (await keptPage('')) ?? Response.error();
}

async function cacheFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  // A frame gets only what the site itself lets it have, and never a kept page.
  if (request.destination === 'iframe') return;
  const { pathname, search } = new URL(request.url);
  const whole = pathname.slice(ROOT.length);
  const [first] = whole.split('/');
  const prefix = languageOf(first) ? `${first}/` : '';
  const path = whole.slice(prefix.length).replace(/\/$/, '');
  const isKept = KEPT_PAGES.includes(path) || FILES.includes(path);
  const orElse = (answer: Promise<Response>): void =>
    event.respondWith(answer.catch(() => withoutCopy(prefix, path + search)));
  if (/^(assets|brand)\//.test(path)) event.respondWith(cacheFirst(request));
  else if (isKept || parseAppPath(path)) orElse(networkFirst(request, () => keptPage(prefix + (isKept ? path : ''))));
  else if (request.mode === 'navigate' && !/^(desk|api|embed)\b/.test(path)) orElse(fetch(request));
});
