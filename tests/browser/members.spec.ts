import type { Page } from '@playwright/test';
import { button, expectAccessible, finds, SMALL_PHONE, verdict } from '../support/games.ts';
import { BLANKS, GUESS, groupsAt, REACH } from '../support/groups.ts';
import { completed, enter, expect, expectStreak, exportFile, resume, test } from '../support/player.ts';
import type { TestSite } from '../support/site.ts';

const DUE = '2031-03-10T18:00:00Z';
const MOVES = '**/api/groups/tasks/*/moves';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const allSent = (page: Page) => expect(page.getByText('All your work has been sent.')).toBeVisible();
const ready = (page: Page) => expect(verdict(page)).toBeAttached();

async function giveNickname(page: Page, nickname: string) {
  await page.getByLabel('Nickname').fill(nickname);
  await button(page, 'Join').click();
  await expect(page.getByText(`Signed in as ${nickname}`)).toBeVisible();
}

async function join(page: Page, site: TestSite, code: string, nickname: string) {
  await page.goto(`${site.url}join#${code}`);
  await giveNickname(page, nickname);
}

async function openTask(page: Page, title: string) {
  await link(page, title).click();
  await ready(page);
}

/** The owner's side of a class. */
async function classAt(site: TestSite, settings = {}) {
  const api = groupsAt(site.fetch);
  const group = await api.newClass([], settings);
  const ask = (line: string, body?: object) => api.get(line, group.key, body);
  const idOf = async (name: string) => (await ask('GET')).members.find(({ nickname }) => nickname === name).id;
  return {
    ...group,
    api,
    ask,
    idOf,
    passFor: async (name: string) => (await ask(`POST /members/${await idOf(name)}/pass`, {})).code,
    async entriesOf(task: string, name: string) {
      const { entries } = await ask(`GET /tasks/${task}/results/${await idOf(name)}`);
      return entries.map((ofPuzzle) => ofPuzzle.map(({ move }) => move));
    },
  };
}

test.describe('with the app kept on the device', () => {
  test.use({ serviceWorkers: 'allow' });

  test('homework is played offline, arrives once, and follows its pupil', async ({ page, openSite, openDevice }) => {
    const site = await openSite({ base: '/p/' });
    const group = await classAt(site);
    const task = await group.set([BLANKS, GUESS], { title: 'Tables', due: DUE });
    await page.goto(`${site.url}join`);
    await page.getByLabel('Code').fill(` ${group.code.toLowerCase().replace('-', ' ')} `);
    await giveNickname(page, 'Ana');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await group.set([REACH], { title: 'Seen only in the list' });
    await page.goto(site.url);
    await expect(link(page, 'Seen only in the list')).toBeVisible();
    await expect(link(page, 'Tables')).toContainText(/0 of 2 completed\s+Due /);

    await site.halt('SIGKILL');
    await page.reload();
    await openTask(page, 'Tables');
    await enter(page, '795', '794');
    await button(page, 'Hint').click();
    await expect(button(page, 'Next hint')).toBeVisible();
    await page.reload();
    await expect(finds(page)).toHaveCount(1);
    await expect(button(page, 'Next hint')).toBeVisible();
    await expect(page.getByText('Your latest work is kept on this device')).toBeVisible();
    await expect(button(page, /Give up|Show solutions/)).toHaveCount(0);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await expect(finds(tab)).toHaveCount(1);
    await enter(tab, '883');
    await expect(finds(page)).toHaveCount(2);
    await button(tab, 'Next').click();
    await expect(heading(tab, 'Guess')).toBeVisible();
    await expect(tab.getByLabel('Hard mode')).toHaveCount(0);
    await enter(tab, '4+5*3');
    await tab.close();
    await page.goto(site.url);
    await expect(link(page, 'Tables')).toContainText('1 of 2 completed');
    await openTask(page, 'Seen only in the list');

    await site.start();
    await resume(page);
    await allSent(page);
    expect(await group.entriesOf(task, 'Ana')).toEqual([['7,9,5', '7,9,4', '8,8,3'], ['(4+5)*3']]);
    const { rows } = await group.ask(`GET /tasks/${task}/results`);
    expect(rows[0].cells[0]).toMatchObject({ completed: true, finds: 2, wrong: 1, hints: 1 });
    await expectStreak(page, site, 0);
    expect(await exportFile(page)).not.toMatch(new RegExp(`7,9,4|${task}`));
    const cached = await page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return kept.flat().map(({ url }) => url);
    });
    expect(cached.filter((url) => url.includes('/api/'))).toEqual([]);

    const phone = await openDevice({ serviceWorkers: 'block' });
    await phone.goto(`${site.url}join#${await group.passFor('Ana')}`);
    await button(phone, 'Join').click();
    await openTask(phone, 'Tables');
    await expect(finds(phone)).toHaveCount(2);
    await button(phone, 'Next').click();
    await expect(heading(phone, 'Guess')).toBeVisible();
    await enter(phone, '1+2*7');
    await expect(phone.getByText('Solved in 2').first()).toBeVisible();
    await allSent(phone);
    await site.setClock(DUE);
    await resume(phone);
    await button(phone, 'Show solutions').click();
    await expect(phone.getByRole('list', { name: 'Solutions' }).getByRole('listitem')).toHaveCount(1);
  });
});

test('moves outlast a failing server, a busy one and a lost answer', async ({ page, site }) => {
  const group = await classAt(site);
  const task = await group.set([GUESS], { title: 'Tables', hasHints: false });
  await join(page, site, group.code, 'Ana');
  await openTask(page, 'Tables');
  await expect(button(page, 'Hint')).toHaveCount(0);
  let tries = 0;
  await page.route(MOVES, async (route) => {
    tries++;
    if (tries === 1) return route.fulfill({ status: 502, body: 'Bad Gateway' });
    if (tries === 2) return route.fulfill({ status: 429, headers: { 'retry-after': '1' } });
    if (tries === 3) return route.fetch().then(() => route.abort());
    return route.continue();
  });
  await enter(page, '4+5*3', '6+1*3');
  await expect.poll(() => tries).toBeGreaterThan(3);
  await allSent(page);
  expect(await group.entriesOf(task, 'Ana')).toEqual([['(4+5)*3', '(6+1)*3']]);
});

test('pupils who take turns on a device keep their work apart', async ({ page, site }) => {
  const group = await classAt(site, { hasLeague: true });
  const task = await group.set([BLANKS], { title: 'Tables' });
  await join(page, site, group.code, 'Ana');
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, '587');
  await expect(finds(page)).toHaveCount(1);
  await page.goto(site.url);
  await page.route(MOVES, (route) => route.abort());
  await openTask(page, 'Tables');
  await enter(page, '794');
  await expect(finds(page)).toHaveCount(1);

  await page.goto(`${site.url}join#${group.code}`);
  await button(page, 'No, I am somebody else').click();
  await button(page, 'Sign out now').click();
  await page.getByLabel('Nickname').fill('ana');
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toContainText('already has that nickname');
  await giveNickname(page, 'Ben');
  await openTask(page, 'Tables');
  await expect(finds(page)).toHaveCount(0);
  await page.unroute(MOVES);
  await enter(page, '883');
  await allSent(page);
  await expect.poll(() => group.entriesOf(task, 'Ana')).toEqual([['7,9,4']]);
  expect(await group.entriesOf(task, 'Ben')).toEqual([['8,8,3']]);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ana|7,9,4/);
  expect((await group.ask('GET /league')).today).toMatchObject([
    { nickname: 'Ana', points: 33 },
    { nickname: 'Ben', points: 0 },
  ]);

  // The code on the classroom's screen leads a member back to the group, not to a second nickname.
  await page.goto(`${site.url}join#${group.code}`);
  await button(page, 'Yes, that is me').click();
  await expect(page.getByText('Signed in as Ben')).toBeVisible();
  await group.ask(`DELETE /members/${await group.idOf('Ben')}`);
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('You are no longer in this group');
  await button(page, 'Forget this group').click();
  await expect(page.getByText('Year 6')).toHaveCount(0);
});

test('a league counts the day’s games in every group, and shows no move', async ({ page, site, openDevice }) => {
  const friends = await classAt(site, { name: 'Friends', hasLeague: true });
  const family = await classAt(site, { name: 'Family', hasLeague: true });
  const { token } = await friends.api.get('POST /join', undefined, { code: friends.code, nickname: '<b>Bo</b>' });
  await friends.api.get('POST /league/moves', token, { puzzle: `${site.today()}/blanks/standard`, moves: ['6,7,5'] });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(completed(page)).toBeVisible();
  await page.goto(site.url);
  await link(page, 'Play together').click();
  expect(requests.filter((url) => url.includes('api/groups'))).toEqual([]);

  await join(page, site, friends.code, 'Ana');
  await link(page, 'Join another group').click();
  await button(page, 'Yes, that is me').click();
  await page.getByLabel('Code').fill(family.code);
  await giveNickname(page, 'Annie');
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, '587');
  await expect.poll(async () => (await family.ask('GET /league')).today[0].points).toBe(133);

  await page.goto(site.url);
  const league = page.locator('section', { has: heading(page, 'Friends') });
  const rows = league.getByRole('row');
  await expect(rows).toHaveText([
    /Member/,
    /^1Ana YouGuess ✓Blanks Standard 33%1133$/,
    /^2<b>Bo<\/b> Blanks Standard 33%033$/,
  ]);
  await league.getByRole('button', { name: 'This week' }).click();
  await expect(rows.nth(1)).toContainText('1 day played');
  await expectAccessible(page);

  const laptop = await openDevice({ serviceWorkers: 'block' });
  await page.goto(`${site.url}stats`);
  await button(page, 'Start syncing').click();
  await laptop.goto((await link(page, 'Sync link').getAttribute('href')) as string);
  await button(laptop, 'Join with this code').click();
  await expect(laptop.getByText('Up to date.')).toBeVisible();
  await laptop.goto(`${site.url}blanks/standard`);
  await enter(laptop, '675', '592');
  await expect
    .poll(async () => {
      await resume(page);
      return (await family.ask('GET /league')).today[0].points;
    })
    .toBe(200);
  expect(requests.filter((url) => url.includes('api/groups') && /\?(?!after=\d+$)/.test(url))).toEqual([]);
});

test('a phone keeps a round’s time by the server, and catches up', async ({ openDevice, site }) => {
  const phone = await openDevice({ ...SMALL_PHONE, serviceWorkers: 'block' });
  const group = await classAt(site);
  await phone.goto(`${site.url}join#${group.code}`);
  await expect(button(phone, 'Join')).toBeVisible();
  await expectAccessible(phone);
  await giveNickname(phone, 'Ana');
  await expect(phone.getByText('When a live round starts')).toBeVisible();
  // This phone's clock is years behind the site's.
  const round = await group.ask('POST /round', { puzzle: BLANKS, seconds: 600 });
  await expect(phone.getByRole('timer')).toHaveText(/^(10:00|9:\d\d)$/);
  await enter(phone, '794');
  await expect.poll(async () => (await group.ask('GET /live')).round.found).toBe(1);
  await phone.goto(site.url);
  await link(phone, 'Take part').click();
  await expect(finds(phone)).toHaveCount(1);

  await phone.context().setOffline(true);
  await group.ask(`PATCH /tasks/${round.id}`, { isRevealed: true });
  await phone.context().setOffline(false);
  await expect(phone.getByText('Your group found 1 idea. You found 1.')).toBeVisible();
  await expect(phone.getByText('Nobody found this one.')).toHaveCount(1);
  await expectAccessible(phone);
});
