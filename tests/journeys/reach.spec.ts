import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from '../support/journey.ts';

const PUZZLE = { game: 'reach', level: 'six', tiles: '75 25 8 3 4 1', target: '628' };

for (const [screen, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`Reach goes from a near miss to a streak on a ${screen}`, async ({ newDevice, openSite }) => {
    const site = await openSite({ puzzles: [PUZZLE] });
    const device = await newDevice(size);
    await device.open(`${site.url}reach/six`);
    await device.click('75', 'Times', '8', 'Plus', '25');
    await device.sees('625 is 3 away');
    const pieces = await device.boxes('.reach-number');
    expect(Math.min(...pieces.map(({ height }) => height))).toBeGreaterThanOrEqual(44);
    await expectNoSidewaysScroll(device);
    await device.screenshot('near-miss');

    await device.reload();
    await device.sees('Nearest 625');
    await device.play('(75+3)*8+4');
    await device.sees('Completed');
    await device.sees('different ideas');
    await device.screenshot('made');
    await device.open(`${site.url}stats`);
    await device.sees(/Current streak 1\b/i);
  });
}
