import { expect, PHONE, test } from '../support/journey.ts';

test('a second device scans the sync code, and the two share one game', async ({ device, newDevice, site }) => {
  await device.open(`${site.url}blanks/standard`);
  await device.play('587', '675');
  await device.sees('2 of 3');
  await device.open(`${site.url}stats`);
  await device.click('Start syncing');
  await device.sees('Up to date.');
  const link = await device.href('Sync link');
  expect(await device.scanQrCode()).toBe(link);

  const phone = await newDevice(PHONE);
  await phone.open(link);
  await phone.click('Join with this code');
  await phone.sees('Up to date.');
  await phone.open(`${site.url}blanks/standard`);
  await phone.play('592');
  await phone.sees('Completed');
  await phone.open(`${site.url}stats`);
  await phone.sees('Up to date.');

  await device.reload();
  await device.sees(/Current streak 1\b/i);
});

test('after one visit, today and practice play with no network', async ({ device, openSite }) => {
  const site = await openSite({ base: '/puzzles/' });
  await device.open(site.url);
  await device.sees('Impossible');
  await expect.poll(() => device.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');

  await site.halt('SIGKILL');
  await device.open(`${site.url}guess`);
  await device.play('2+5*3');
  await device.sees('Completed');
  await device.open(`${site.url}stats`);
  await device.sees(/Current streak 1\b/i);
  await device.open(`${site.url}tiles/easy/practice`);
  await device.click('Hint');
  await device.sees('Next hint');
});

test('leaving a page while it saves loses no move, and does not hold up the next page', async ({ device, site }) => {
  await device.open(`${site.url}blanks/standard`);
  await device.play();
  // A slow disk: the next write stays open for as long as its page lives.
  await device.run(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const linger = () => this.count().addEventListener('success', linger);
      if (this.name === 'history') {
        linger();
        document.title = 'Saving';
      }
      return put.apply(this, args);
    };
  });
  await device.play('587');
  await expect.poll(() => device.run(() => document.title)).toBe('Saving');

  await device.click('Statistics');
  await device.sees('Current streak');
  await device.open(`${site.url}blanks/standard`);
  await device.sees('1 of 3');
});
