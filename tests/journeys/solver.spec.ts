import { expect, expectNoSidewaysScroll, PHONE, test } from '../support/journey.ts';

test('numbers are solved, a target is chosen from the picture, and a friend opens the address', async ({
  device,
  newDevice,
  site,
}) => {
  await device.open(`${site.url}solver`);
  await device.click('24');
  await device.fill('Numbers', '3, 3, 8, 8');
  await device.sees('There is one way to make 24.');
  await device.expect('.solver-idea').toEqual(['8 ÷ (3 − 8 ÷ 3)']);
  await device.expect('.solver-working li').toHaveLength(3);
  await device.screenshot('solver');
  await device.click('22: can be made with 4 numbers');
  await device.sees(/to make 22\./);
  await expect.poll(() => device.address()).toContain('target=22');

  const friend = await newDevice(PHONE);
  await friend.open(await device.address());
  await friend.expect('.solver-idea').toEqual(await device.texts('.solver-idea'));
  await friend.expect('.solver-square button').toHaveLength(100);
  await expectNoSidewaysScroll(friend);
  await friend.screenshot('solver-phone');
});
