import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { writeBackup } from '../../src/publishing/backup/backup.ts';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { readOptions } from '../../src/publishing/options.ts';
import { newSqlite, onBothDatabases, openContext, scratchFolder, type TestContext } from '../support/databases.ts';
import { editorOf, hiddenFields } from '../support/desk.ts';
import { barPng, NAVY, WIDE_SVG } from '../support/logos.ts';
import { reckon } from '../support/reckon.ts';

const BRAND = {
  name: 'Times & <Tide>',
  header: '#14284B',
  accent: 'rgb(255, 221, 0)',
  home: 'www.news.example/games',
  'logo-file': new Blob([barPng(200, 40, NAVY, 20)]),
};

async function brandForm(context: TestContext, to = '/desk/brand') {
  const editor = await editorOf(context);
  const open = async (path = to) => {
    const hidden = hiddenFields(await editor.get('/desk/brand'), path);
    return (fields = {}) => editor.post(path, { ...hidden, ...fields });
  };
  return { editor, open, save: await open() };
}

const textAt = async (context: TestContext, path: string) => (await context.request(path)).text();
const brandOf = async (context: TestContext) => (await readOptions(context)).brand;

async function sizeAt(context: TestContext, path: string) {
  const { width, height } = PNG.sync.read(Buffer.from(await (await context.request(path)).arrayBuffer()));
  return `${width}x${height}`;
}

onBothDatabases((newDatabase) => {
  it('reaches pages, icons, the manifest and the feed on every server, until it is reset', async () => {
    const database = newDatabase();
    const site = { name: 'From the settings' };
    const [context, other] = [await openContext(database, { site }), await openContext(database, { site })];
    const plain = await textAt(other, '/tips');
    expect(plain).not.toContain('brand/');
    const { save, open } = await brandForm(context);
    expect((await save(BRAND)).text).toMatch(/is saved.*On light pages the accent is corrected.*on a plate/);

    const page = await textAt(other, '/tips');
    expect(page).toContain('· Times &amp; &lt;Tide></title>');
    expect(page).toContain('<a href="https://www.news.example/games">');
    const preview = /og:image" content="(.*?)"/.exec(page)?.[1] as string;
    expect(await sizeAt(other, preview)).toBe('1200x630');
    expect(await sizeAt(other, /apple-touch-icon" href="(.*?)"/.exec(page)?.[1] as string)).toBe('180x180');
    const manifest = JSON.parse(await textAt(other, '/manifest.webmanifest'));
    expect(manifest).toMatchObject({ name: BRAND.name, theme_color: '#14284b' });
    for (const { src, sizes } of manifest.icons) expect(await sizeAt(other, src)).toBe(sizes);
    expect(await textAt(other, '/feed.xml')).toMatch(/<title>Times &amp; &lt;Tide&gt;.*<icon>[^<]*brand\//s);

    await (await open())({ ...BRAND, accent: '#c8102e' });
    expect((await other.request(preview)).status).toBe(302);
    await (await open('/desk/brand/reset'))();
    expect(await textAt(other, '/tips')).toBe(plain);
    expect(await context.db.selectFrom('logos').selectAll().execute()).toEqual([]);
  });

  it('is in a backup', async () => {
    const [source, context] = [await openContext(), await openContext(newDatabase())];
    await (await brandForm(source)).save(BRAND);
    const path = join(scratchFolder(), 'site.backup');
    await writeBackup(source, path);
    await restoreBackup(context, path);
    const logo = /class="site-logo" src="(.*?)"/.exec(await textAt(context, '/tips'))?.[1] as string;
    expect(await sizeAt(context, logo)).toBe('200x40');
  });

  it('is saved once, and not over the work of another tab', async () => {
    const context = await openContext(newDatabase());
    const { save, open } = await brandForm(context);
    const stale = await open();
    await Promise.all([save(BRAND), save(BRAND)]);
    expect((await readLog(context)).filter(({ action }) => action === 'settings')).toHaveLength(1);
    const refused = await stale({ name: 'Mine' });
    expect([refused.status, refused.html]).toEqual([422, expect.stringMatching(/the name “Times.*value="Mine"/)]);
    expect(await context.db.selectFrom('logos').selectAll().execute()).toHaveLength(1);
  });
});

it('refuses a bad link, color or picture, and keeps all that was typed and chosen', async () => {
  const context = await openContext();
  const { editor, save } = await brandForm(context);
  const homes = ['javascript:alert(1)', 'data:text/html,a.b', '//news.example', 'https://me:secret@news.example'];
  const faults = [...homes.map((home) => ({ home })), { accent: 'red}' }, { 'icon-file': new Blob([WIDE_SVG]) }];
  for (const fault of faults) expect((await save({ ...BRAND, ...fault })).status).toBe(422);
  expect(await brandOf(context)).toEqual({});

  const refused = await save({ ...BRAND, home: 'nowhere' });
  expect(refused.html).toMatch(/value="rgb\(255, 221, 0\)".*value="nowhere"/);
  const logo = /name="logo" value="(.*?)"/.exec(refused.html)?.[1] as string;
  await editor.post('/desk/brand', { ...hiddenFields(refused, '/desk/brand'), logo });
  expect((await brandOf(context)).logo).toMatchObject({ width: 200, height: 40 });
});

it('reaches an export and a printed worksheet', async () => {
  const env = { RECKON_DATABASE: newSqlite(), RECKON_SITE_NAME: 'From the settings' };
  const folder = scratchFolder();
  const printed = () => {
    reckon(['print', 'guess', '--count', '1', '--out', join(folder, 'sheet.html')], { env });
    return readFileSync(join(folder, 'sheet.html'), 'utf8');
  };
  expect(printed()).toContain('<bdi>From the settings</bdi>');
  expect(existsSync(env.RECKON_DATABASE)).toBe(false);

  await (await brandForm(await openContext(env.RECKON_DATABASE))).save(BRAND);
  expect(printed()).toMatch(/<img src="data:image\/png[^>]*alt="Times &amp; &lt;Tide>"/);
  reckon(['lineup', 'guess/standard'], { env });
  reckon(['release'], { env });
  expect(reckon(['export', join(folder, 'site')], { env }).status).toBe(0);
  const exported = (file: string) => readFileSync(join(folder, 'site', file), 'utf8');
  const files = (exported('index.html') + exported('manifest.webmanifest')).match(/brand\/\w+\/[\w.-]+/g) ?? [];
  expect(new Set(files).size).toBe(9);
  for (const file of files) expect(exported(file)).not.toBe('');
  expect(exported('service-worker.js')).toContain(files[0]?.replace(/[^/]*$/, ''));
});
