import { type Refusal, refuse } from '../core/refusal.ts';

/** They are sent in a header, which proxies keep short. */
const MAX_CHARACTERS = 2000;
const TYPED = /^(?:(https?):\/\/|\/\/)?(\*?\.)?([^/?#\\@]+)(?:[/?#].*)?$/i;
/** All that a Content-Security-Policy can name. */
const HOST = /^[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

/** A scheme is kept only if it is `http`: `news.example` and `https://news.example/games` are the same site. */
function siteOf(word: string): string | undefined {
  const [, scheme = 'https', wildcard, name] = TYPED.exec(word) ?? [];
  const address = `${scheme}://${name}`;
  const host = name && URL.canParse(address) ? new URL(address).host.replace(/\.(?=:|$)/, '') : '';
  if (!HOST.test(host) || !(wildcard || /\.|^localhost\b/.test(host))) return undefined;
  return `${scheme.toLowerCase() === 'http' ? 'http://' : ''}${wildcard ? '*.' : ''}${host}`;
}

/** Sites as an editor types or pastes them: names or whole addresses, between spaces, commas or lines. */
export function parseEmbeddingSites(text: string): string[] | Refusal {
  const sites = new Set<string>();
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  let length = 0;
  for (const word of plain.match(/[^\s,;"'“”‘’<>]+/g) ?? []) {
    const site = siteOf(word);
    if (!site) {
      const advice = 'Write one such as news.example or *.news.example. To allow every site, leave the list empty.';
      return refuse('site', `“${word.slice(0, 80)}” is not a site. ${advice}`);
    }
    if (!sites.has(site)) length += sourcesOf(site).join(' ').length + 1;
    if (length > MAX_CHARACTERS) {
      return refuse('limit', `The list has room for only the first ${sites.size}. *.news.example covers many at once.`);
    }
    sites.add(site);
  }
  return [...sites];
}

/** People name a site with `www.` or without, whichever it is served at. */
function sourcesOf(site: string): string[] {
  const scheme = site.startsWith('http://') ? 'http://' : '';
  const host = site.slice(scheme.length);
  const bare = host.replace(/^(\*|www)\.(?=.*\.)/, '');
  const isNamed = /^[^*].*\.[a-z]/.test(bare);
  const hosts = host.startsWith('*') ? [bare, host] : isNamed ? [bare, `www.${bare}`] : [host];
  return [...new Set(hosts)].map((name) => scheme + name);
}

/** The value of `frame-ancestors`. `*` would leave out a page that is a file, or is inside an app. */
export function frameAncestors(sites: readonly string[]): string | undefined {
  return sites.length > 0 ? ["'self'", ...new Set(sites.flatMap(sourcesOf))].join(' ') : undefined;
}

/** The same sites as a regular expression for an origin, since a static host sends no header of ours. */
export function originPattern(sites: readonly string[]): string {
  const hosts = sites.flatMap(sourcesOf).map((source) => source.replace('http://', '').replaceAll('.', '\\.'));
  return `^https?://(${hosts.join('|').replaceAll('*', '.+')})$`;
}
