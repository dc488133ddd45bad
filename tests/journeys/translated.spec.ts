import { type Device, expect, test } from '../support/journey.ts';

/** As Chrome does it: each text becomes two `font` elements, and so does any that comes later. Capitals are our language. */
const translate = (device: Device) =>
  device.run(() => {
    const translateAll = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement?.closest('font, [translate=no]')) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
        text.before(font);
        text.remove();
      }
    };
    new MutationObserver(() => setTimeout(translateAll)).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    translateAll();
  });

test('a page that the browser has translated stays live, and its mathematics is left alone', async ({
  device,
  site,
}) => {
  await device.open(`${site.url}blanks/standard`);
  await device.sees('0 of 3');
  await translate(device);
  await device.expect('.blanks-progress h2').toEqual(['0 OF 3 FOUND']);
  await device.run(() => document.querySelector('.blanks-progress button font')?.setAttribute('id', 'first'));

  await device.play('587', '675');
  await device.expect('.blanks-progress h2').toEqual(['2 OF 3 FOUND']);
  expect(await device.texts('#first'), 'what did not change is not translated again').toEqual(['STEP CHECK']);
  expect(await device.texts('math font')).toEqual([]);
  await device.play('592');
  await device.sees('COMPLETED');

  await device.open(`${site.url}tiles/easy`);
  await device.play();
  await translate(device);
  await device.play('9+8+7', '9+3+12');
  await device.expect('[aria-label="Found"] li').toHaveLength(2);
  expect(await device.texts('.tiles-tile font')).toEqual([]);
  const translated = await device.texts('.tiles-goal');
  await device.reload();
  await device.expect('[aria-label="Found"] li').toHaveLength(2);
  expect(translated).toHaveLength(1);
  expect(translated[0].toUpperCase()).toBe((await device.texts('.tiles-goal'))[0].toUpperCase());
});
