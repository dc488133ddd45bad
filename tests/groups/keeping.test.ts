import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createGroup } from '../../src/community/groups/groups.ts';
import { recount } from '../../src/community/groups/room.ts';
import { writeBackup } from '../../src/publishing/backup/backup.ts';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { keepHouse } from '../../src/server/schedule/housekeeping.ts';
import { newSqlite, onBothDatabases, openContext, scratchFolder } from '../support/databases.ts';
import { editorOf, hiddenFields } from '../support/desk.ts';
import { BLANKS, FILLINGS, groupsAt } from '../support/groups.ts';
import { reckon } from '../support/reckon.ts';

onBothDatabases((newDatabase) => {
  async function livedIn() {
    const context = await openContext(newDatabase());
    const api = groupsAt(context.request);
    const group = await api.newClass(['Ann', 'Ben']);
    const task = await group.set([BLANKS]);
    for (const pupil of group.pupils) await api.send(pupil, task, [...FILLINGS, '1,1,1']);
    return { context, ...api, ...group, task };
  }

  it('restores groups from a backup, but not what was deleted since', async () => {
    const { context, get, refusal, newClass, key, pupils, task } = await livedIn();
    const other = await newClass();
    const path = join(scratchFolder(), 'site.backup');
    await writeBackup(context, path);

    const elsewhere = await openContext(newDatabase());
    await restoreBackup(elsewhere, path);
    const restored = groupsAt(elsewhere.request);
    expect(await restored.get(`GET /tasks/${task}/results`, key)).toEqual(await get(`GET /tasks/${task}/results`, key));
    expect((await restored.get('GET /me', pupils[0].token)).tasks[0].completed).toBe(1);

    await get('DELETE /me', pupils[1].token);
    await get('DELETE', other.key);
    expect(await restoreBackup(context, path, { force: true })).toHaveProperty('rows');
    expect((await get(`GET /tasks/${task}/results`, key)).rows).toMatchObject([{ nickname: 'Ann' }]);
    expect(await refusal('GET', other.key)).toBe('401 unknown-key');
  });

  it('deletes a group when it has lain unused for 400 days, at the time that its owner was told', async () => {
    const { context, get, refusal, newClass, key } = await livedIn();
    const other = await newClass(['Cal']);
    expect((await get('GET', key)).expiresAt).toBe('2032-04-14T00:00:00.000Z');
    context.setClock('2032-04-13T23:59:00Z');
    await keepHouse(context);
    await get('GET /me', other.pupils[0].token);
    context.setClock('2032-04-14T00:00:00Z');
    await keepHouse(context);
    expect(await refusal('GET', key)).toBe('401 unknown-key');
    expect((await get('GET', other.key)).members).toHaveLength(1);
    expect(await context.db.selectFrom('group_work').selectAll().execute()).toEqual([]);
  });

  it('counts the room that a group takes, and refuses to go past the group’s, the address’s or the site’s', async () => {
    const { context, refusal, get, id, key, code, pupils, task } = await livedIn();
    const { db } = context;
    const size = async () => (await db.selectFrom('groups').select('size').executeTakeFirstOrThrow()).size;
    const counted = await size();
    await recount(db, id);
    expect(await size()).toBe(counted);

    await db.updateTable('groups').set({ size: 50_000_000 }).execute();
    const move = { puzzle: 0, moves: ['2,2,2'] };
    expect(await refusal(`POST /tasks/${task}/moves`, pupils[0].token, move)).toBe('409 group-full');
    await get(`DELETE /tasks/${task}`, key);
    expect(await size()).toBeLessThan(counted);

    await db.updateTable('allowances').set({ used: 40_000_000 }).execute();
    expect(await refusal('POST', undefined, { name: 'More' })).toBe('507 address-full');
    await get('POST /join', undefined, { code, nickname: 'Cal' });
    await createGroup({ ...context, address: '192.0.2.1' }, { name: 'Elsewhere' });

    await db.updateTable('groups').set({ size: 1_000_000_000 }).execute();
    expect(await refusal('POST', undefined, { name: 'More' })).toBe('507 site-full');
    expect((await (await context.request('/healthz')).json()).problems).toContain('groups-full');
  });

  it('lets the publisher find and remove a group, and switch all off without loss', async () => {
    const { context, get, refusal, newClass, key, code } = await livedIn();
    const rude = await newClass([], { name: '<b>100%' });
    const editor = await editorOf(context);
    const { html } = await editor.get('/desk/groups');
    expect(html).toMatch(/&lt;b>100%/);
    expect(html).not.toMatch(new RegExp(`Ann|${code}`));
    for (const search of [rude.code.toLowerCase(), '%', '<B']) {
      const { text } = await editor.get(`/desk/groups?${new URLSearchParams({ search })}`);
      expect([text.includes('100%'), text.includes('Year 6')]).toEqual([true, false]);
    }
    expect((await editor.post('/desk/groups/remove', { id: rude.id })).text).toContain(`Removed the group ${rude.id}`);
    expect(await refusal('GET', rude.key)).toBe('401 unknown-key');

    const setSwitch = async (fields: object) =>
      editor.post('/desk/settings/groups', {
        ...hiddenFields(await editor.get('/desk/settings'), '/desk/settings/groups'),
        ...fields,
      });
    await setSwitch({});
    expect(await refusal('GET', key)).toBe('404 groups-off');
    expect(await refusal('POST', undefined, { name: 'More' })).toBe('404 groups-off');
    await setSwitch({ on: 'on' });
    expect((await get('GET', key)).members).toHaveLength(2);
  });
});

it('lists and removes a group from the command line', async () => {
  const env = { RECKON_DATABASE: newSqlite() };
  const { newClass, refusal } = groupsAt((await openContext(env.RECKON_DATABASE)).request);
  const { id, code, key } = await newClass(['Ann']);
  expect(reckon(['groups', 'list', '--json'], { env }).json()).toMatchObject([{ id, name: 'Year 6', members: 1 }]);
  expect(reckon(['groups', 'remove', code], { env }).stdout).toBe('Removed Year 6.\n');
  expect(reckon(['groups', 'remove', code], { env }).stderr).toContain('No group has that ID or code');
  expect(await refusal('GET', key)).toBe('401 unknown-key');
});
