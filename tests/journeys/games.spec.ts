import { makeFragment } from '../../src/formats/link.ts';
import { DESKTOP, expect, expectNoSidewaysScroll, PHONE, test } from '../support/journey.ts';
import { BLANKS_SOLUTIONS } from '../support/player.ts';

const FINDS = '[aria-label="Found"] li';

for (const [screen, size] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`each game is played on a ${screen}, and is remembered`, async ({ newDevice, site }) => {
    const device = await newDevice(size);
    const look = async (name: string) => {
      await expectNoSidewaysScroll(device);
      await device.screenshot(name);
    };
    await device.open(site.url);
    await device.sees('Blanks');
    await look('home');

    await device.open(`${site.url}tiles/easy`);
    await device.click('9', '+', '3', '+', '12', 'Enter');
    await device.expect(FINDS).toHaveLength(1);
    await device.play('9+8+7');
    await device.expect(FINDS).toHaveLength(2);
    await device.sees('Completed');
    await device.click('Keep playing');
    await look('tiles');
    await device.click('Hint');
    await device.sees('Next hint');
    await device.reload();
    await device.expect(FINDS).toHaveLength(2);

    await device.open(`${site.url}guess`);
    await device.play('7+7+7');
    await device.click('2', '+', '5', '×', '3', 'Enter');
    await device.sees('Solved in 2 guesses');
    await device.sees('Completed');
    await look('guess');

    await device.open(`${site.url}blanks/standard`);
    await device.click('Blank 3:', '7', 'Blank 1:', '5', '8', 'Enter');
    await device.expect(FINDS).toHaveLength(1);
    await look('blanks');
    const [blank] = await device.boxes('.blanks-blank');
    const number = (await device.boxes('.blanks-equation mn')).at(-1) as DOMRect;
    const offset = blank.y + blank.height / 2 - (number.y + number.height / 2);
    expect(Math.abs(offset), 'blanks are level with numbers').toBeLessThan(4);
    await device.play(...BLANKS_SOLUTIONS.slice(1));
    await device.sees('Completed');

    await device.open(`${site.url}stats`);
    await device.sees(/Current streak 1\b/i);
    await look('stats');
  });
}

test('a long equation is whole on a phone, with blanks that can be tapped', async ({ newDevice, site }) => {
  const device = await newDevice(PHONE);
  const equations = ['_*_+_*_+_*_+_*_=299', '(_+_+_+_)*(_+_+_-_)=840', '_/_+sqrt(_)*_^_-(_+_)*_=9', '_/_+sqrt(_)=4'];
  for (const [index, equation] of equations.entries()) {
    await device.open(`${site.url}play#${makeFragment({ game: 'blanks', equation })}`);
    await device.expect('.blanks-blank').toHaveLength(equation.split('_').length - 1);
    await device.screenshot(`equation-${index + 1}`);
    const [frame] = await device.boxes('.blanks-equation');
    for (const { left, right } of await device.boxes('.blanks-equation :is(mn, mo)')) {
      expect(left, equation).toBeGreaterThanOrEqual(frame.left);
      expect(right, equation).toBeLessThanOrEqual(frame.right);
    }
    const pieces = await device.boxes('.blanks-equation math');
    expect(pieces.length > 1, equation).toBe(index < 3);
    // These have no fraction or power, so each piece is one blank high.
    const [blank] = await device.boxes('.blanks-blank');
    if (index < 2) for (const { height } of pieces) expect(height, equation).toBeLessThan(1.5 * blank.height);
    for (const { width } of await device.boxes('.blanks-blank')) expect(width).toBeGreaterThanOrEqual(23.5);
    await expectNoSidewaysScroll(device);
  }
});
