import { PASSWORD } from '../support/desk.ts';
import { expect, test } from '../support/journey.ts';
import { WIDE_SVG } from '../support/logos.ts';

test('a drawing that states no size becomes the logo, with its styles', async ({ device, site }) => {
  site.reckon(['editor', 'password'], PASSWORD);
  await device.open(`${site.url}desk/brand`);
  await device.fill('Password', PASSWORD);
  await device.click('Sign in');
  await device.sees('A light page');
  await expect.poll(() => device.run(() => document.readyState)).toBe('complete');
  await device.run((svg: string) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([svg], 'logo.svg', { type: 'image/svg+xml' }));
    const chooser = document.getElementById('logo-file') as HTMLInputElement;
    chooser.files = chosen.files;
    chooser.dispatchEvent(new Event('change'));
  }, WIDE_SVG);
  await device.sees('the logo would be lost');
  await device.click('Save');
  await device.sees('The brand is saved');
  const inTheMark = await device.run(async () => {
    const logo = document.querySelector('.site-logo') as HTMLImageElement;
    await logo.decode();
    const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    pen.drawImage(logo, 0, 0);
    return [...pen.getImageData(35, 39, 1, 1).data];
  });
  expect(inTheMark).toEqual([200, 16, 46, 255]);
});
