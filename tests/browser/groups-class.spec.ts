import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { makeFragment } from '../../src/formats/link.ts';
import { button, expectAccessible, TILES } from '../support/games.ts';
import { BLANKS, enter, expect, GUESS, test } from '../support/player.ts';
import { hasPostgres, startPostgres } from '../support/postgres.ts';
import { startSite, type TestSite } from '../support/site.ts';

const NICKNAMES = ['=1+1', '<b>', 'Zoë'];
const PHONE = { viewport: { width: 360, height: 640 }, serviceWorkers: 'block' } as const;
const SET = [BLANKS, TILES].map(makeFragment).join('~');

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const allSent = (pupil: Page) => expect(pupil.getByText('All your work has been sent.')).toBeVisible();

async function play(pupil: Page, ...moves: string[]) {
  await expect(pupil.locator('.play-board')).toBeVisible();
  await enter(pupil, ...moves);
}

/** Kills every server, lets `meanwhile` happen, and starts them again. */
async function restart(servers: TestSite[], meanwhile: () => Promise<void>) {
  await Promise.all(servers.map((server) => server.halt('SIGKILL')));
  await meanwhile();
  await Promise.all(servers.map((server) => server.start()));
}

/** The teacher and the first pupil use the first server, and the other pupils the last. */
async function teachClass(servers: TestSite[], openDevice: (options: object) => Promise<Page>) {
  test.slow();
  const [{ url }] = servers;
  const teacher = await openDevice({ timezoneId: 'America/New_York', serviceWorkers: 'block' });
  const pupils = await Promise.all(NICKNAMES.map(() => openDevice(PHONE)));
  const [sum, bold, zoe] = pupils;
  const homeOf = (pupil: Page) => (pupil === sum ? url : servers.at(-1).url);
  let key = '';

  await test.step('the teacher makes a group, and three pupils join', async () => {
    await teacher.goto(`${url}groups`);
    await teacher.getByLabel('Name of the group').fill('<i>Year 6');
    await button(teacher, 'Make the group').click();
    key = (await teacher.getByLabel('Your private link').inputValue()).split('#')[1];
    const code = await teacher.locator('.owner-code').innerText();
    for (const [place, pupil] of pupils.entries()) {
      await pupil.goto(`${homeOf(pupil)}join#${code}`);
      await pupil.getByLabel('Nickname').fill(NICKNAMES[place]);
      await button(pupil, 'Join').click();
      await expect(pupil.getByRole('heading', { name: '<i>Year 6' })).toBeVisible();
    }
    await expect(teacher.locator('.owner-members li')).toHaveCount(3);
  });

  await test.step('a worksheet becomes homework, once, due at the teacher’s local time', async () => {
    await teacher.goto(`${url}worksheets#${[BLANKS, GUESS].map(makeFragment).join('~')}`);
    await button(teacher, 'Set as homework').click();
    const dialog = teacher.getByRole('dialog');
    await dialog.getByLabel('Title').fill('Week 1');
    await dialog.getByLabel('Deadline').fill('2031-03-14');
    await dialog.getByLabel('Time', { exact: true }).fill('18:00');
    await button(teacher, 'Set 2 puzzles').dblclick();
    await expect(dialog.getByText('The homework is set for <i>Year 6.')).toBeVisible();
    const group = await servers[0].fetch('api/groups', { headers: { Authorization: `Bearer ${key}` } });
    expect((await group.json()).tasks).toMatchObject([{ title: 'Week 1', due: '2031-03-14T22:00:00.000Z' }]);
  });

  await test.step('the pupils do it, through a restart', async () => {
    for (const pupil of pupils) {
      await pupil.goto(homeOf(pupil));
      await link(pupil, /Week 1/).click();
    }
    await play(sum, '587', '675');
    await play(bold, '578');
    await play(zoe, '123');
    await Promise.all(pupils.map(allSent));
    await restart(servers, async () => {
      await play(sum, '592');
      await expect(sum.getByRole('heading', { name: '3 of 3 found' })).toBeVisible();
      await play(zoe, '578');
      for (const pupil of [sum, zoe])
        await expect(pupil.getByText('Your latest work is kept on this device')).toBeVisible();
    });
    await Promise.all([allSent(sum), allSent(zoe)]);
  });

  await test.step('the teacher reads the table, the mistakes and the file', async () => {
    await teacher.goto(`${url}groups`);
    await link(teacher, '<i>Year 6').click();
    await link(teacher, 'Week 1').click();
    const row = (nickname: string) => teacher.getByRole('row').filter({ has: button(teacher, nickname) });
    await expect(row('=1+1').getByLabel('Completed, 3 finds', { exact: true })).toBeVisible();
    await expect(row('<b>').getByLabel('Not completed, 0 finds, 1 wrong entry')).toBeVisible();
    const commonest = teacher.getByRole('region', { name: 'Commonest wrong entries' });
    const first = commonest.locator('.results-entry').first();
    await expect(first).toContainText('2 members');
    await expect(first.getByRole('list', { name: 'Steps' }).getByRole('listitem')).toHaveText(['5×7=35', '35+8=43']);
    await expectAccessible(teacher);

    await button(teacher, '=1+1').click();
    await expect(teacher.getByRole('dialog').locator('.results-move')).toHaveText(['5×8+7', '6×7+5', '5×9+2']);
    await button(teacher, 'Close').click();
    await teacher.locator('summary', { hasText: 'Puzzle 2' }).click();
    await expect(teacher.locator('h3:text-is("Ideas that nobody found") + ol')).toHaveText('(2+5)×3=21');

    const [file] = await Promise.all([teacher.waitForEvent('download'), button(teacher, 'Download CSV').click()]);
    const { data } = Papa.parse(readFileSync(await file.path(), 'utf8'), { skipEmptyLines: true });
    expect(
      data
        .slice(1)
        .map(([nickname]) => nickname)
        .toSorted(),
    ).toEqual(["'=1+1", '<b>', 'Zoë']);
  });

  await test.step('a live round is counted without being given away, through a restart and a reload', async () => {
    await teacher.goto(`${url}classroom#${SET}`);
    await button(teacher, 'Play live').click();
    await link(teacher, 'Show the code').click();
    await expect(teacher.locator('.live-members li')).toHaveText(NICKNAMES);
    await expectAccessible(teacher);
    for (const pupil of [sum, bold]) await pupil.goto(`${homeOf(pupil)}group`);
    await teacher.getByLabel('Clock').selectOption('30 minutes');
    await button(teacher, 'Start').dblclick();
    await expect(teacher.getByRole('timer')).toHaveText(/^(30:00|29:\d\d)$/);
    await play(sum, '587');
    await expect(teacher.locator('.live-count')).toHaveText('1 of 3 ideas found');

    await play(bold, '123');
    await allSent(bold);
    await restart(servers, async () => {
      await expect(teacher.getByText('Reconnecting…')).toBeVisible();
      await play(bold, '675');
    });
    await expect(teacher.locator('.live-count')).toHaveText('2 of 3 ideas found');
    await teacher.reload();
    // The last pupil comes late.
    await zoe.goto(`${homeOf(zoe)}group`);
    await play(zoe, '857');
    await expect(teacher.getByText('3 of 3 have found something')).toBeVisible();
    await expect(teacher.locator('.live-count')).toHaveText('2 of 3 ideas found');
    expect(await teacher.locator('main').textContent()).not.toMatch(/5×8|8×5|6×7/);
    expect((await teacher.content()) + teacher.url()).not.toContain(key);
    await expectAccessible(teacher);
  });

  await test.step('the ideas are revealed with their finders, and the next puzzle follows', async () => {
    await button(teacher, 'Reveal the ideas').click();
    await expect(teacher.locator('.owner-ideas li')).toHaveText([
      '5×8+7=47=1+1, Zoë',
      '6×7+5=47<b>',
      '5×9+2=47Nobody found this',
    ]);
    await expect(bold.getByText('Your group found 2 ideas. You found 1.')).toBeVisible();
    await button(teacher, 'Start the next puzzle').click();
    await expect(teacher.locator('.slide')).toHaveAttribute('data-game', 'tiles');
    await expect(zoe.getByRole('button', { name: /^9, center/ })).toBeVisible();
    await play(zoe, '9+8+7');
    await expect(teacher.getByText('1 of 3 has found something')).toBeVisible();
    await button(teacher, 'Finish').click();
    await expect(link(teacher, 'Live round')).toHaveCount(2);
    await expect(zoe.getByText('When a live round starts, it appears here.')).toBeVisible();
  });
}

test('a class does homework and a live round, on SQLite', async ({ openSite, openDevice }) => {
  await teachClass([await openSite()], openDevice);
});

test('a class does homework and a live round, on two servers with PostgreSQL', async ({ openDevice }) => {
  test.skip(!hasPostgres, 'PostgreSQL is not installed');
  const cluster = await startPostgres();
  const servers: TestSite[] = [];
  try {
    const env = { RECKON_DATABASE: cluster.createDatabase() };
    servers.push(await startSite({ env }));
    servers.push(await startSite({ env }));
    await teachClass(servers, openDevice);
  } finally {
    for (const server of servers) await server.stop();
    cluster.stop();
  }
});
