import { makeFragment } from '../../src/formats/link.ts';
import { type Device, expect, expectNoSidewaysScroll, PHONE, test } from '../support/journey.ts';
import { BLANKS, GUESS } from '../support/player.ts';

async function makeSheet(device: Device, site: { url: string }, game: string, count: number) {
  await device.open(`${site.url}worksheets`);
  await device.choose('Game', game);
  await device.fill('How many puzzles', `${count}`);
  await device.click('Make puzzles');
  await device.sees(`Ready: ${count} puzzles`);
}

test('a puzzle is made, and a pupil opens it from its QR code', async ({ device, newDevice, site }) => {
  await device.open(`${site.url}create`);
  await device.sees('Ready to share');
  await device.expect('.create-targets button').toContainEqual(expect.stringMatching(/^\d+ \d+ ways$/));
  await device.screenshot('create');
  await device.click('Blanks');
  await device.fill('Equation', '_*_=56');
  await device.expect('.create-result .solution-list li').toEqual(['7×8=56']);
  const link = await device.value('Link');
  expect(await device.scanQrCode()).toBe(link);

  const pupil = await newDevice(PHONE);
  await pupil.open(link);
  await pupil.play('87');
  await pupil.sees('Completed');
});

test('a worksheet of several puzzles is made, and comes back from its address', async ({ device, site }) => {
  await makeSheet(device, site, 'Blanks Master', 6);
  const tasks = await device.texts('.sheet-task');
  expect(tasks).toHaveLength(6);
  await device.expect('.sheet-answers').toHaveLength(6);
  await device.click('Pupils’ pages');
  await device.expect('.sheet-answers').toHaveLength(0);
  await device.screenshot('worksheet');
  await device.reload();
  await device.expect('.sheet-task').toEqual(tasks);
  await device.resize(PHONE);
  await expectNoSidewaysScroll(device);
  await device.screenshot('worksheet-phone');
});

test('the pupils’ printout has no key, and the key starts a page', async ({ device, site }) => {
  test.skip(!device.canPrint, 'This browser’s driver cannot print');
  await makeSheet(device, site, 'Blanks Standard', 4);
  const both = await device.print();
  expect(both.findIndex((page) => page.startsWith('Answerkey'))).toBeGreaterThan(0);

  await device.click('Pupils’ pages');
  const forPupils = (await device.print()).join('');
  expect(forPupils.match(/Puzzle\d/g)).toEqual(['Puzzle1', 'Puzzle2', 'Puzzle3', 'Puzzle4']);
  expect(forPupils).not.toMatch(/Answer|Makepuzzles/);

  await device.click('Answer key');
  const key = (await device.print()).join('');
  expect(key).toMatch(/^Answerkey/);
  expect(key).not.toContain('Working');
});

test('the classroom reveals each puzzle in turn, and shows its QR code on demand', async ({ device, site }) => {
  await device.open(`${site.url}classroom#${makeFragment(BLANKS)}~${makeFragment(GUESS)}`);
  await device.sees('Puzzle 1 of 2');
  await device.click('Next solution', 'Next solution');
  await device.expect('.slide-solutions li').toHaveLength(2);
  await device.press('ArrowRight');
  await device.sees(/Next step 1 of/);
  await device.screenshot('classroom');

  await device.expect('.qr-code').toHaveLength(0);
  await device.click('QR code');
  const link = await device.scanQrCode();
  await device.screenshot('classroom-code');
  await device.press('Escape');
  await device.expect('.qr-code').toHaveLength(0);

  await device.click('Next puzzle', 'Next clue', 'Next solution');
  await device.expect('.slide-solutions li').toEqual([expect.stringContaining('(2+5)×3')]);

  await device.open(link as string);
  await device.play('587');
  await device.sees('1 of 3');
});

test('a new title keeps the puzzles, and so does a refusal; Back undoes new ones', async ({ device, site }) => {
  await makeSheet(device, site, 'Guess', 3);
  const tasks = await device.texts('.sheet-task');
  await device.fill('Title', 'Week 12');
  await device.press('Enter');
  await device.sees('Answer key: Week 12');
  expect(await device.texts('.sheet-task')).toEqual(tasks);
  await expect.poll(device.address).toContain('title=Week+12');

  await device.fill('Targets from', '900');
  await device.click('Make new puzzles');
  await device.sees('fill in both ends');
  expect(await device.texts('.sheet-task')).toEqual(tasks);

  await device.fill('Targets from', '');
  await device.fill('How many puzzles', '2');
  await device.click('Make new puzzles');
  await device.sees('Ready: 2 puzzles');
  await device.run(() => history.back());
  await device.expect('.sheet-task').toEqual(tasks);
  expect(await device.value('Title')).toBe('Week 12');
});

test('a teacher’s own puzzle is given a title, and stays', async ({ device, site }) => {
  await device.open(`${site.url}create#${makeFragment(BLANKS)}`);
  await device.click('Print');
  await device.sees('Ready: 1 puzzle');
  await device.fill('Title', 'Mine');
  await device.press('Enter');
  await expect.poll(device.address).toContain('title=Mine');
  await device.reload();
  await device.sees('Answer key: Mine');
  await device.expect('.sheet-task').toEqual([expect.stringContaining('47')]);
  await device.resize(PHONE);
  await device.screenshot('own-worksheet');
});
