import { expect, it, onTestFinished } from 'vitest';
import { MAX_ROUNDS } from '../../src/formats/groups.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { BLANKS, FILLINGS, GUESS, groupsAt } from '../support/groups.ts';
import { startSite } from '../support/site.ts';

onBothDatabases((newDatabase) => {
  async function open() {
    const context = await openContext(newDatabase());
    return { context, ...groupsAt(context.request) };
  }

  it('counts a round’s ideas without giving them away, and then names their finders', async () => {
    const { context, newClass, get, send } = await open();
    const { key, pupils } = await newClass(['Ann', 'Ben', 'Cal']);
    const [ann, ben, cal] = pupils;
    const { id, due } = await get('POST /round', key, { puzzle: BLANKS, seconds: 60 });
    expect(due).toBe('2031-03-10T12:01:00.000Z');
    await send(ben, id, ['9,7,4']);
    context.setClock('2031-03-10T12:02:00Z');
    await send(ann, id, [FILLINGS[0], '1,1,1']);

    const [projector, phone] = [await get('GET /live', key), await get('GET /me/live', cal.token)];
    expect(projector.round).toMatchObject({ total: 2, found: 1, finds: 2, finders: 2, completedBy: 0 });
    expect(projector.members.map(({ nickname }) => nickname)).toEqual(['Ann', 'Ben', 'Cal']);
    expect(phone.round).toMatchObject({ task: { id, areSolutionsOpen: false }, work: null });
    expect(JSON.stringify([projector.round, phone])).not.toMatch(/\d,\d,\d|Ann|Ben/);
    expect(await get('GET /me', cal.token)).toMatchObject({ round: id, tasks: [] });

    await get(`PATCH /tasks/${id}`, key, { isRevealed: true });
    context.setClock('2031-03-10T12:03:00Z');
    await send(cal, id, FILLINGS);
    const finders = async (path, secret) => (await get(path, secret)).round.ideas.map((idea) => idea.finders);
    expect(await finders('GET /live', key)).toEqual([[ben.id, ann.id], []]);
    expect(await finders('GET /me/live', cal.token)).toEqual([['Ben', 'Ann'], []]);

    context.setClock('2031-03-10T15:00:00Z');
    expect((await get('GET /me/live', cal.token)).round).toBeNull();
  });

  it('ends a wait when there is news for that listener, or their secret ends', async () => {
    const { newClass, get, refusal, send } = await open();
    const { key, pupils } = await newClass(['Ann', 'Ben']);
    const [ann, ben] = pupils;
    const next = async (path, secret) => `GET ${path}?after=${(await get(`GET ${path}`, secret)).version}`;

    const start = get(await next('/me/live', ann.token), ann.token);
    const { id } = await get('POST /round', key, { puzzle: BLANKS });
    const { version, round } = await start;
    expect(round.task.id).toBe(id);

    const find = get(await next('/live', key), key);
    await send(ben, id, FILLINGS);
    expect((await find).round).toMatchObject({ finds: 2, completedBy: 1 });
    expect((await get('GET /me/live', ann.token)).version).toBe(version);

    const removal = refusal(await next('/me/live', ben.token), ben.token);
    await get(`DELETE /members/${ben.id}`, key);
    expect(await removal).toBe('401 unknown-token');
    await get('DELETE /round', key);
    expect((await get('GET /live', key)).round).toBeNull();
  });

  it('carries a round through a restart, and on PostgreSQL from one server to another', async () => {
    const env = { RECKON_DATABASE: newDatabase() };
    const first = await startSite({ env });
    onTestFinished(first.stop);
    const second = env.RECKON_DATABASE.startsWith('postgres') ? await startSite({ env }) : first;
    onTestFinished(second.stop);
    const [teacher, pupil] = [groupsAt(first.fetch), groupsAt(second.fetch)];
    const { key, pupils } = await teacher.newClass(['Ann']);
    const { id } = await teacher.get('POST /round', key, { puzzle: BLANKS });
    const waiting = (seen) => teacher.get(`GET /live?after=${seen.version}`, key);

    const news = waiting(await teacher.get('GET /live', key));
    await pupil.send(pupils[0], id, [FILLINGS[0]]);
    expect((await news).round.found).toBe(1);

    const cutShort = waiting(await news);
    await teacher.get('GET', key);
    expect(await first.halt()).toBe(0);
    expect((await cutShort).round.found).toBe(1);

    await first.start();
    const more = waiting(await news);
    await Promise.all([teacher, pupil, teacher, pupil].map((through) => through.send(pupils[0], id, FILLINGS)));
    expect((await more).round).toMatchObject({ found: 2, finds: 2 });
    expect(first.log + second.log).toBe('');
  }, 120_000);
});

it('keeps only the latest rounds, and all homework', async () => {
  const { newClass, get } = groupsAt((await openContext()).request);
  const { key, set } = await newClass();
  const homework = await set([GUESS]);
  const rounds = [];
  while (rounds.length <= MAX_ROUNDS) rounds.unshift((await get('POST /round', key, { puzzle: GUESS })).id);
  expect((await get('GET', key)).tasks.map(({ id }) => id)).toEqual([...rounds.slice(0, MAX_ROUNDS), homework]);
});
