import { makeFragment } from '../../src/formats/link.ts';
import { serveHostPage } from '../support/host-page.ts';
import { type Device, expect, expectNoSidewaysScroll, PHONE, test } from '../support/journey.ts';
import { TODAY } from '../support/player.ts';

const OWN = makeFragment({ game: 'guess', answer: '(1+2)*7' });

const heard = (device: Device) => expect.poll(() => device.texts('#heard li'));
const heightOf = async (device: Device, id: string) => (await device.boxes(`#${id}`))[0].height;
const hostState = (device: Device) =>
  device.run(() => ({ scrolled: Math.round(scrollY), focused: document.activeElement.id, visits: history.length }));

test('a page on another site holds two games, which keep to themselves', async ({ newDevice, site }) => {
  const host = await serveHostPage(`
    <script async src="${site.url}embed.js"></script>
    <label>Comment <input id="comment"></label>
    <reckon-puzzle id="daily" game="tiles" level="easy"></reckon-puzzle>
    <script async src="${site.url}embed.js"></script>
    <reckon-puzzle id="own" link="${site.url}play#${OWN}"></reckon-puzzle>
    <script>comment.focus()</script>`);
  const device = await newDevice({ ...PHONE, width: 400 });
  await device.open(host.url);

  // Frames are named after their pages, and Tiles is taller than any empty page once it is drawn.
  const titles = () =>
    device.run(() =>
      Array.from(document.querySelectorAll('reckon-puzzle'), (one) => one.shadowRoot?.querySelector('iframe')?.title),
    );
  await expect.poll(titles).toEqual([expect.stringContaining('Tiles'), expect.stringContaining('puzzle')]);
  await expect.poll(() => heightOf(device, 'daily')).toBeGreaterThan(700);
  const before = await hostState(device);
  expect(before).toMatchObject({ scrolled: 0, focused: 'comment' });
  await device.type('9+8+7');
  expect(await device.value('Comment')).toBe('9+8+7');
  await expectNoSidewaysScroll(device);

  const empty = await heightOf(device, 'daily');
  await device.clickWithin('#daily', 0.5, 160);
  // A frame in another process gets the focus a moment after the click.
  await expect.poll(() => hostState(device)).toMatchObject({ focused: 'daily' });
  await device.type('9+8+7');
  await device.press('Enter');
  await heard(device).toEqual([`daily start tiles easy ${TODAY}`]);
  await expect.poll(() => heightOf(device, 'daily')).toBeGreaterThan(empty);
  expect(await hostState(device)).toEqual({ ...before, focused: 'daily' });
  await device.screenshot('daily');

  // Half of its board is out of view, so that any scrolling to it would show.
  await device.run(() => scrollBy(0, document.getElementById('own').getBoundingClientRect().top - innerHeight / 2));
  const { scrolled } = await hostState(device);
  await expect(async () => {
    await device.clickWithin('#own', 0.5, 200);
    await device.type('(1+2)*7');
    await device.press('Enter');
    expect((await device.texts('#heard li')).slice(1)).toEqual(['own start guess', 'own complete guess']);
  }).toPass();
  expect(await hostState(device)).toEqual({ ...before, scrolled, focused: 'own' });
  expect(await device.value('Comment')).toBe('9+8+7');
  await device.screenshot('own');
  host.close();
});
