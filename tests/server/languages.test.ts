import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inLanguage } from '../../src/language/in-language.ts';
import { LANGUAGES, languageOf } from '../../src/language/languages.ts';
import { say } from '../../src/language/say.ts';
import { setOption } from '../../src/publishing/options.ts';
import { exportSite } from '../../src/server/export/export.ts';
import { builtAssets } from '../../src/server/http/assets.ts';
import { openArchive, publish, TODAY, YESTERDAY } from '../support/archive.ts';
import { newSqlite, openContext, scratchFolder } from '../support/databases.ts';
import { editorOf, hiddenFields } from '../support/desk.ts';

const textAt = async (context, path) => (await context.request(path)).text();
const sayIn = (code, id) => inLanguage(languageOf(code), () => say(id));
const alternatesIn = (html) =>
  Object.fromEntries([...html.matchAll(/rel="alternate" hreflang="(.*?)" href="(.*?)"/g)].map((link) => link.slice(1)));
const choose = (context, own, hidden) => setOption(context, 'languages', { own, hidden }, { summary: 'Chose' });

it('draws a page in the language of its path, with links that stay in it and files at the root', async () => {
  const context = await openContext(newSqlite(), { site: { base: '/p/', assetsOf: builtAssets() } });
  const html = await textAt(context, '/ar/tips');
  expect(html).toContain('<html lang="ar" dir="rtl"');
  expect(html).toContain(`<h1>${await sayIn('ar', 'guide.tips')}</h1>`);
  expect(html).toContain('<link rel="canonical" href="http://localhost/p/ar/tips"');
  expect(html).toContain('href="/p/ar/calendar"');
  expect(alternatesIn(html)).toMatchObject({ en: 'http://localhost/p/tips', de: 'http://localhost/p/de/tips' });
  expect(await textAt(context, '/ar/guess')).toMatch(/src="\/p\/assets\/app-[\w-]+\.ar\.js"/);
  expect(await textAt(context, '/guess')).not.toMatch(/(src|href)="[^"]*(\.ar\.js|assets\/rtl-)/);
  expect(await (await context.request('/de/manifest.webmanifest')).json()).toMatchObject({
    lang: 'de',
    start_url: '/p/de/',
    scope: '/p/',
  });
  expect((await context.request('/fr/tiles')).headers.get('Location')).toBe('/p/fr/tiles/easy');
  expect(await textAt(context, '/es/nowhere')).toContain(await sayIn('es', 'error.notFound'));
  for (const path of ['/de/api/today.json', '/de/desk', '/de/de/tips', '/it/tips']) {
    expect((await context.request(path)).status, path).toBe(404);
  }
});

it('never mixes the languages of requests that run together', async () => {
  const context = await openArchive(newSqlite());
  await publish(context, YESTERDAY);
  await publish(context, TODAY);
  const paths = ['', 'es/', 'fr/', 'de/', 'ar/'].flatMap((prefix) =>
    [`daily/${YESTERDAY}`, 'feed.xml', 'glossary'].map((path) => `/${prefix}${path}`),
  );
  // The other way round, so that whatever a first request keeps is kept in another language.
  const together = await Promise.all(paths.toReversed().map((path) => textAt(context, path)));
  const other = await openArchive(newSqlite());
  await publish(other, YESTERDAY);
  await publish(other, TODAY);
  for (const path of paths) expect(await textAt(other, path), path).toBe(together.pop());
});

it('lets the publisher choose the languages, and keeps the desk and the API in English', async () => {
  const context = await openContext();
  const editor = await editorOf(context);
  const form = hiddenFields(await editor.get('/desk/settings'), '/desk/settings/languages');
  const saved = await editor.post('/desk/settings/languages', { ...form, own: 'de', offered: ['en', 'ar'] });
  expect(saved.text).toContain('Set the site in German, and offered English and Arabic.');
  expect(saved.html).toContain('<html lang="en"');
  expect(saved.html).not.toContain('data-languages');
  expect(await (await context.request('/api/nothing')).json()).toEqual({ error: 'There is nothing at this address.' });

  const bare = await textAt(context, '/tips');
  expect(bare).toContain('<html lang="de"');
  expect(alternatesIn(bare)).toEqual({
    en: 'http://localhost/en/tips',
    de: 'http://localhost/tips',
    ar: 'http://localhost/ar/tips',
    'x-default': 'http://localhost/tips',
  });
  expect(await textAt(context, '/en/tips')).toContain('<h1>Tips</h1>');
  expect(await textAt(context, '/de/tips')).toContain('<link rel="canonical" href="http://localhost/tips"');
  expect((await context.request('/fr/worksheets?count=3')).headers.get('Location')).toBe('/worksheets?count=3');
  expect((await context.request('/fr//tips')).headers.get('Location')).toBe('/tips');
  expect((await editor.post('/desk/settings/languages', { own: 'xx' })).text).toContain('Choose the site’s own');
});

it('exports the languages that are offered, and takes away one that no longer is', async () => {
  const context = await openArchive(newSqlite());
  await publish(context, TODAY);
  const folder = join(scratchFolder(), 'site');
  const exported = () => exportSite(context, { folder, site: { ...context.site, assetsOf: builtAssets() } });
  const languageAt = (path) => /<html lang="(\w+)"/.exec(readFileSync(join(folder, path, 'index.html'), 'utf8'))[1];
  await exported();
  for (const { code } of LANGUAGES) expect(languageAt(`${code === 'en' ? '' : code}/daily/${TODAY}`)).toBe(code);

  await choose(context, 'fr', ['es', 'de', 'ar']);
  await exported();
  expect([`daily/${TODAY}`, 'fr/guess', 'en/guess'].map(languageAt)).toEqual(['fr', 'fr', 'en']);
  expect(existsSync(join(folder, 'de/index.html'))).toBe(false);
  const codes = readdirSync(join(folder, 'assets')).flatMap((file) => /\.(\w\w)\.js$/.exec(file)?.[1] ?? []);
  expect(new Set(codes)).toEqual(new Set(['en', 'fr']));
  expect(readFileSync(join(folder, 'sitemap.xml'), 'utf8')).toContain('<loc>http://localhost/en/tips</loc>');
});
