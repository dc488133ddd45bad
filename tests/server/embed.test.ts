import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { frameAncestors, originPattern, parseEmbeddingSites } from '../../src/publishing/embedding-sites.ts';
import { openContext } from '../support/databases.ts';
import { editorOf, hiddenFields } from '../support/desk.ts';
import { quickJobs } from '../support/quick-jobs.ts';

async function openSite() {
  const context = await openContext(undefined, { runJob: quickJobs });
  await releaseToday(context);
  const header = async (path: string, name: string) => (await context.request(path)).headers.get(name);
  const ancestors = async (path: string) =>
    /frame-ancestors (.*)/.exec(await header(path, 'Content-Security-Policy'))?.[1];
  return { context, header, ancestors };
}

describe('a list of sites', () => {
  it.each([
    ['news.example', ['news.example']],
    [
      ' HTTPS://News.Example:443/games?a=1,\r\n"news.example."; http://localhost:8080',
      ['news.example', 'http://localhost:8080'],
    ],
    [
      '*.news.example .blog.example \u200bbücher.example',
      ['*.news.example', '*.blog.example', 'xn--bcher-kva.example'],
    ],
    ['\n', []],
  ])('reads %j', (text, sites) => expect(parseEmbeddingSites(text)).toEqual(sites));

  it.each(['*', 'news.example; script-src', 'ftp://news.example', 'me@news.example', 'a%0d%0a.example', 'a.*.example'])(
    'refuses %s',
    (text) => expect(parseEmbeddingSites(text)).toMatchObject({ code: 'site' }),
  );

  it('stays short enough for a header', () => {
    const many = Array.from({ length: 200 }, (_, place) => `site-${place}.example`);
    expect(parseEmbeddingSites(many.join(' '))).toMatchObject({ code: 'limit' });
  });

  it('means the same in a header and in an export', () => {
    const sites = orThrow(parseEmbeddingSites('www.news.example *.blog.example http://127.0.0.1:81'));
    expect(frameAncestors(sites)).toBe(
      "'self' news.example www.news.example blog.example *.blog.example http://127.0.0.1:81",
    );
    const allows = (host: string) => new RegExp(originPattern(sites)).test(`https://${host}`);
    expect(['news.example', 'a.b.blog.example', 'blog.example'].every(allows)).toBe(true);
    expect(['a.news.example', 'news.example.org', 'myblog.example', 'newsxexample'].some(allows)).toBe(false);
  });
});

it('lets only embedded pages be framed, by any site until the editor lists some', async () => {
  const { context, ancestors } = await openSite();
  const framed = ['/embed/guess', '/embed/tiles/easy/2031-03-10', '/embed/play', '/embed/guess/2031-03-11'];
  for (const path of framed) expect(await ancestors(path), path).toBeUndefined();
  for (const path of ['/', '/guess', '/stats', '/desk', '/desk/embed', '/nothing', '/embedded', '/embed/../stats']) {
    expect(await ancestors(path), path).toBe("'none'");
  }
  for (const path of ['/embed/stats', '/embed/desk', '/embed/join', '/embed/constructor', '/embed/guess/2031-03-11']) {
    const response = await context.request(path);
    expect(response.status, path).toBe(404);
    expect((await response.text()).match(/<a |assets\/app/g), path).toEqual(['<a ']);
  }

  const editor = await editorOf(context);
  const form = hiddenFields(await editor.get('/desk/settings'), '/desk/settings/embedding');
  await editor.post('/desk/settings/embedding', { ...form, sites: 'https://news.example/games' });
  for (const path of framed) expect(await ancestors(path), path).toBe("'self' news.example www.news.example");
  const { text } = await editor.get('/desk/embed?slot=tiles/hard&date=2031-03-10');
  expect(text).toMatch(/reckon-puzzle game=\S+tiles\S+ level=\S+hard\S+ date=\S+2031-03-10/);
});

it('leads from any name of a slot to its page', async () => {
  const { header } = await openSite();
  expect(await header('/embed/guess/standard/2031-03-10?fit', 'Location')).toBe('/embed/guess/2031-03-10?fit');
  expect(await header('/embed/tiles', 'Location')).toBe('/embed/tiles/easy');
});

it('lets other origins read the puzzles, and nothing else', async () => {
  const { header } = await openSite();
  const readers = (path: string) => header(path, 'Access-Control-Allow-Origin');
  for (const name of ['today', 'calendar', 'days/2031-03-10', 'days/2031-03-11']) {
    expect(await readers(`/api/${name}.json`), name).toBe('*');
  }
  for (const path of ['/', '/api/sync', '/api/groups', '/healthz', '/desk', '/embed/guess', '/api/nothing.json']) {
    expect(await readers(path), path).toBeNull();
  }
});

it('answers oEmbed for its own published games', async () => {
  const { context } = await openSite();
  const html = await (await context.request('/tiles/easy/2031-03-10')).text();
  const [, link] = /href="([^"]*)" type="application\/json\+oembed"/.exec(html);
  expect(await (await context.request(`${link.replace('&amp;', '&')}&maxwidth=300`)).json()).toMatchObject({
    version: '1.0',
    type: 'rich',
    width: 300,
    height: 640,
    html: expect.stringContaining('<iframe src="http://localhost/embed/tiles/easy/2031-03-10"'),
  });
  const ask = (url: string, more = {}) => context.request(`/oembed?${new URLSearchParams({ url, ...more })}`);
  expect((await (await ask('http://localhost/de/play#a&b')).json()).html).toContain('/de/embed/play#a&#38;b"');
  for (const url of ['http://localhost/stats', 'http://localhost/guess/2031-03-11', 'https://news.example/guess', '']) {
    expect((await ask(url)).status, url).toBe(404);
  }
  expect((await ask('http://localhost/guess', { format: 'xml' })).status).toBe(501);
});
