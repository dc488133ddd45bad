import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SLOTS } from '../../src/games/slots.ts';
import { saveBrand } from '../../src/publishing/brand/store.ts';
import { setLineup } from '../../src/publishing/days/set-lineup.ts';
import { changeZone } from '../../src/publishing/site.ts';
import { visibleWalkthroughs } from '../../src/publishing/walkthroughs/read.ts';
import { newSqlite, onBothDatabases, openContext, scratchFolder } from '../support/databases.ts';
import { editorOf, hiddenFields } from '../support/desk.ts';
import { reckon } from '../support/reckon.ts';

const stepsOn = ({ html }: { html: string }) => [...html.matchAll(/aria-label="Skip: (.*?)"/g)].map(([, step]) => step);

it('offers the starters and what is left to set up, until all is done', async () => {
  const database = newSqlite();
  const context = await openContext(database, { site: { contact: 'desk@news.example' } });
  const editor = await editorOf(context);
  const first = await editor.get('/desk');
  expect(stepsOn(first)).toEqual(['Walkthroughs', 'Time zone', 'Brand', 'Line-up', 'Backups']);

  const approve = '/desk/walkthroughs/approve';
  expect(stepsOn(await editor.post(approve, hiddenFields(first, approve)))).toHaveLength(4);
  expect(await visibleWalkthroughs(context)).toHaveLength(12);
  await changeZone(context, 'UTC');
  await saveBrand(context, { name: 'Herald' }, []);
  await setLineup(context, SLOTS.slice(0, 2));
  expect(stepsOn(await editor.get('/desk'))).toEqual(['Backups']);
  reckon(['backup', join(scratchFolder(), 'site.backup')], { env: { RECKON_DATABASE: database } });
  expect((await editor.get('/desk')).text).not.toContain('Left to set up');
});

onBothDatabases((newDatabase) => {
  it('puts aside one step, or the whole list', async () => {
    const editor = await editorOf(await openContext(newDatabase()));
    const dismiss = '/desk/setup/dismiss';
    await Promise.all(['contact', 'lineup'].map((step) => editor.post(dismiss, { step })));
    const page = await editor.get('/desk');
    expect(stepsOn(page)).toEqual(['Walkthroughs', 'Time zone', 'Brand', 'Backups']);
    expect((await editor.post(dismiss, hiddenFields(page, dismiss))).html).not.toContain('desk-setup');
  });
});
