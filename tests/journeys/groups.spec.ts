import { makeFragment } from '../../src/formats/link.ts';
import { expectNoSidewaysScroll, PHONE, test } from '../support/journey.ts';
import { BLANKS } from '../support/player.ts';

test('a pupil scans into a live round, and the teacher sees their work', async ({ device, newDevice, site }) => {
  await device.open(`${site.url}classroom#${makeFragment(BLANKS)}`);
  await device.click('Play live');
  await device.fill('Name of the group', 'Year 6');
  await device.click('Make the group', 'Show the code');

  const pupil = await newDevice(PHONE);
  await pupil.open(await device.scanQrCode());
  await pupil.fill('Nickname', '<b>');
  await pupil.press('Enter');
  await device.expect('.live-members li').toEqual(['<b>']);
  await device.screenshot('lobby');
  await device.click('Start');
  await pupil.play('587');
  await device.sees('1 of 3 ideas found');
  await device.screenshot('round');
  await device.click('Reveal the ideas');
  await device.expect('.owner-ideas li').toContain('5×8+7=47<b>');
  await pupil.sees('Who found what');

  await device.click('Finish', 'Live round');
  await device.expect('.results-table tbody td').toEqual(['0', '1']);
  await device.resize(PHONE);
  await expectNoSidewaysScroll(device);
  await device.screenshot('results');
});
