import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { refuse } from '../../src/core/refusal.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { startWalkthrough } from '../../src/publishing/walkthroughs/drafts.ts';
import { approveWalkthroughs, removeWalkthrough } from '../../src/publishing/walkthroughs/write.ts';
import { exportSite } from '../../src/server/export/export.ts';
import { RECORD_FILE } from '../../src/server/export/folder.ts';
import { builtAssets } from '../../src/server/http/assets.ts';
import {
  openArchive,
  publish,
  repeatableJobs,
  SECRETS,
  STANDARD,
  TODAY,
  TOMORROW,
  textOf,
  UNPUBLISHED,
  YESTERDAY,
} from '../support/archive.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { enqueue } from '../support/queue.ts';
import { reckon } from '../support/reckon.ts';

function exportTo(folder, context, site = {}, force = false) {
  return exportSite(context, { folder, force, site: { ...context.site, assetsOf: builtAssets(), ...site } });
}

/** Every file below a folder, by its path. */
function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile());
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

async function twoDays(database, options) {
  const context = await openArchive(database, options);
  await publish(context, YESTERDAY);
  await publish(context, TODAY, [STANDARD]);
  return context;
}

onBothDatabases((newDatabase) => {
  it('exports every file that a page refers to, below the base, and nothing unpublished', async () => {
    const context = await twoDays(newDatabase());
    await enqueue(context, UNPUBLISHED);
    const folder = scratchFolder();
    await exportTo(folder, context, { root: '/maths/', base: '/maths/', contact: 'editor@example.org' });
    const files = contentsOf(folder);

    expect(JSON.parse(files['api/today.json'])).toEqual(await (await context.request('/api/today.json')).json());
    expect(textOf(files[`daily/${TODAY}/index.html`])).not.toContain('5×8+7=47');
    expect(files[`daily/${YESTERDAY}/index.html`]).toContain('A pangram');
    expect(files['corrections/index.html']).toContain('mailto:editor@example.org');
    expect(files['sitemap.xml']).toContain(`<loc>http://localhost/maths/daily/${TODAY}</loc>`);

    for (const [file, text] of Object.entries(files)) {
      if (/\.(html|json|xml|txt)$/.test(file)) expect(file + text, file).not.toMatch(SECRETS);
      if (!file.endsWith('.html')) continue;
      expect(text, file).not.toMatch(/<form|\/desk/);
      for (const [, link] of text.matchAll(/(?:href|src)="(\/[^"#?]*)/g)) {
        const target = link.replace(/^\/maths\//, '');
        expect(target in files || join(target, 'index.html') in files, `${link} in ${file}`).toBe(true);
      }
    }
  });
});

it('gives each day’s games their own date, and leaves one in the site’s name alone', async () => {
  const context = await twoDays();
  await publish(context, TOMORROW, [STANDARD]);
  const folder = scratchFolder();
  await exportTo(folder, context, { name: `Since ${YESTERDAY}` });
  const files = contentsOf(folder);
  for (const date of [YESTERDAY, TODAY, TOMORROW]) {
    for (const prefix of ['', 'de/', 'embed/']) {
      const page = files[`${prefix}blanks/standard/${date}/index.html`];
      expect(page).toMatch(new RegExp(`<title>[^<]*${date} · Since ${YESTERDAY}</title>`));
      expect(new Set(page.replaceAll(`Since ${YESTERDAY}`, '').match(/\d{4}-\d\d-\d\d/g))).toEqual(new Set([date]));
    }
  }
});

describe('a later export', () => {
  it('ends with the same files as a first one, and writes only what changed', async () => {
    const context = await twoDays();
    const folder = scratchFolder();
    const first = await exportTo(folder, context);
    expect(await exportTo(folder, context)).toEqual({ ...first, written: 0 });

    const changes = [
      () => publish(context, TOMORROW),
      () => revisePuzzle(context, `${TODAY}/blanks/standard`, { game: 'blanks', equation: '_*_+_=46' }, 'A slip'),
      () => rmSync(join(folder, `api/days/${YESTERDAY}.json`)),
      () => Object.assign(context.site, { name: 'Sums', origin: undefined }),
    ];
    for (const change of changes) {
      await change();
      expect((await exportTo(folder, context)).written).toBeGreaterThan(0);
      const fresh = scratchFolder();
      await exportTo(fresh, context);
      expect(contentsOf(folder)).toEqual(contentsOf(fresh));
    }
  });

  it('removes its own stale files and nobody else’s, and a day only when forced', async () => {
    const context = await twoDays();
    const folder = scratchFolder();
    await exportTo(folder, context);
    const others = ['CNAME', 'assets/mine.css', `daily/${TODAY}/notes.txt`];
    for (const file of others) writeFileSync(join(folder, file), 'mine');

    context.setClock(`${YESTERDAY}T12:00:00Z`);
    const before = contentsOf(folder);
    await expect(exportTo(folder, context)).rejects.toThrow(`1 day that this database lacks, such as ${TODAY}`);
    expect(contentsOf(folder)).toEqual(before);
    await exportTo(folder, context, {}, true);
    const files = contentsOf(folder);
    expect(Object.keys(files).filter((file) => file.includes(TODAY))).toEqual([others[2]]);
    for (const file of others) expect(files[file]).toBe('mine');
    expect(existsSync(join(folder, `guess/${TODAY}`))).toBe(false);
  });

  it('adds a walkthrough once it is published, and removes it when it is taken down', async () => {
    const context = await twoDays();
    const folder = scratchFolder();
    const slug = await startWalkthrough(context, { game: 'blanks', equation: '_*_+_=61' });
    const mentions = async () => {
      await exportTo(folder, context);
      const files = Object.entries(contentsOf(folder));
      return files.filter(([file, text]) => (file + text).includes(slug)).map(([file]) => file);
    };
    expect(await mentions()).toEqual([]);
    await approveWalkthroughs(context, [slug]);
    expect(await mentions()).toEqual(expect.arrayContaining(['feed.xml', `walkthroughs/${slug}/index.html`]));
    await removeWalkthrough(context, slug);
    expect(await mentions()).toEqual([]);
  });

  it('finishes one that was cut short', async () => {
    let isBroken = false;
    const jobs = repeatableJobs();
    const runJob = (name, input) => (isBroken ? Promise.reject(new Error('cut short')) : jobs(name, input));
    const context = await twoDays(undefined, { runJob });
    const [folder, fresh] = [scratchFolder(), scratchFolder()];
    isBroken = true;
    await expect(exportTo(folder, context)).rejects.toThrow('cut short');
    isBroken = false;
    await exportTo(folder, context);
    await exportTo(fresh, context);
    expect(contentsOf(folder)).toEqual(contentsOf(fresh));
  });

  it('opens on the latest day when today has had no release', async () => {
    const context = await twoDays();
    const folder = scratchFolder();
    context.setClock('2031-03-14T12:00:00Z');
    expect(await exportTo(folder, context)).toMatchObject({ latest: TODAY });
    expect(JSON.parse(contentsOf(folder)['api/today.json'])).toMatchObject({ date: TODAY });
  });
});

describe('an export during a release', () => {
  const todayIn = (folder) => JSON.parse(contentsOf(folder)['api/today.json']);

  /** A site whose release of today has every slot but those of Guess, which fail until `mend`. */
  async function partialDay() {
    let isBroken = true;
    const jobs = repeatableJobs();
    const runJob = async (name, input) =>
      isBroken && input.game === 'guess' ? refuse('cancelled', 'Stopped') : jobs(name, input);
    const context = await openArchive(undefined, { runJob });
    await publish(context, TODAY);
    return { context, mend: () => (isBroken = false) };
  }

  it('finishes the day first', async () => {
    const { context, mend } = await partialDay();
    const folder = scratchFolder();
    mend();
    expect(await exportTo(folder, context)).toMatchObject({ unfilled: [] });
    const { puzzles, lineup } = todayIn(folder);
    expect(puzzles.map(({ id }) => id)).toEqual(lineup.map((slot) => `${TODAY}/${slot}`));
  });

  it('names a slot that cannot be filled, and exports the others', async () => {
    const { context } = await partialDay();
    const folder = scratchFolder();
    expect(await exportTo(folder, context)).toMatchObject({ unfilled: ['guess/standard'] });
    const { puzzles, lineup } = todayIn(folder);
    expect(puzzles).toHaveLength(lineup.length - 1);
  });

  it('takes in a day that is released while it writes', async () => {
    const context = await openArchive();
    await publish(context, YESTERDAY);
    context.setClock(`${TODAY}T12:00:00Z`);
    // The export's first job solves yesterday, by when it has listed its days.
    const runJob = async (name, input) => {
      await publish(context, TODAY);
      return context.runJob(name, input);
    };
    const [folder, fresh] = [scratchFolder(), scratchFolder()];
    expect(await exportTo(folder, { ...context, runJob })).toMatchObject({ days: 2, latest: TODAY });
    await exportTo(fresh, context);
    expect(contentsOf(folder)).toEqual(contentsOf(fresh));
  });
});

it.for([
  ['index.html', 'My home page', 'is not from an earlier export'],
  [RECORD_FILE, '{"version":2}', 'from a newer Reckon'],
  [RECORD_FILE, '{"version":1,"files":["ind', 'is damaged'],
  [RECORD_FILE, '{"version":1,"files":["../outside.txt"],"stamps":{}}', 'is damaged'],
])('leaves a folder untouched when its %s holds %s', async ([file, text, message]) => {
  const context = await openArchive();
  await publish(context, TODAY);
  const parent = scratchFolder();
  const folder = join(parent, 'site');
  mkdirSync(folder);
  writeFileSync(join(parent, 'outside.txt'), 'mine');
  writeFileSync(join(folder, file), text);
  await expect(exportTo(folder, context)).rejects.toThrow(message);
  expect(contentsOf(parent)).toEqual({ 'outside.txt': 'mine', [`site/${file}`]: text });
});

it('takes its base from the command line, and refuses a wrong call', () => {
  const cwd = scratchFolder();
  const env = { RECKON_DATABASE: 'reckon.db', RECKON_URL: '', RECKON_CONTACT: '' };
  const run = (...args) => reckon(args, { cwd, env });
  expect(run('export', 'site')).toMatchObject({ status: 2, stderr: expect.stringContaining('reckon release') });
  expect(existsSync(join(cwd, 'site'))).toBe(false);

  run('release');
  expect(run('export', 'site', '--base', 'https://example.org/a/')).toMatchObject({ status: 2 });
  expect(run('export', 'reckon.db')).toMatchObject({ status: 2, stderr: expect.stringContaining('not a folder') });
  const done = run('export', 'site', '--base', 'my puzzles', '--json');
  expect(done.json()).toMatchObject({ base: '/my%20puzzles/', days: 1 });
  expect(done.stderr).toMatch(/RECKON_CONTACT[\s\S]*RECKON_URL/);
});

it('refuses a folder that holds the database, by whatever name', () => {
  const cwd = scratchFolder();
  const run = (database, ...args) => reckon(args, { cwd, env: { RECKON_DATABASE: database } });
  run('', 'release');
  mkdirSync(join(cwd, 'www'));
  symlinkSync(join(cwd, 'data'), join(cwd, 'www', 'linked'), 'junction');
  for (const [database, folder] of [
    ['', '.'],
    ['', 'data/'],
    ['', 'www/linked'],
    ['www/linked/reckon.db', 'www'],
    ['www/linked/reckon.db', 'data'],
  ]) {
    const refusal = { status: 2, stderr: expect.stringContaining('holds the database') };
    expect(run(database, 'export', folder, '--force'), folder).toMatchObject(refusal);
    expect(existsSync(join(cwd, folder, RECORD_FILE))).toBe(false);
  }
  expect(run('', 'export', 'data/public').status).toBe(0);
});
