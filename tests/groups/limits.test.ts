import { expect, it, onTestFinished, vi } from 'vitest';
import { MAX_MEMBERS, MAX_TASKS } from '../../src/formats/groups.ts';
import { type RunJob, runJobHere } from '../../src/jobs/table.ts';
import { createApp } from '../../src/server/app.ts';
import { openContext } from '../support/databases.ts';
import { BLANKS, FILLINGS, GUESS, groupsAt } from '../support/groups.ts';

async function open(runJob?: RunJob) {
  const context = await openContext(':memory:', { runJob });
  const app = createApp(context);
  const from = (remoteAddress: string) =>
    groupsAt((path, init) =>
      app.fetch(new Request(`http://localhost${path}`, init), { incoming: { socket: { remoteAddress } } }),
    );
  return { context, school: from('192.0.2.1'), home: from('192.0.2.2') };
}

it('lets a whole school join and hand in at once from one address, and no more join than a group holds', async () => {
  const { school } = await open();
  const { code, key, set } = await school.newClass();
  const task = await set([BLANKS]);
  const pupils = Array.from({ length: MAX_MEMBERS }, async (_, pupil) =>
    school.send(await school.get('POST /join', undefined, { code, nickname: `Pupil ${pupil}` }), task, FILLINGS),
  );
  await Promise.all(pupils);
  expect((await school.get('GET', key)).tasks[0].completedBy).toBe(MAX_MEMBERS);
  expect(await school.refusal('POST /join', undefined, { code, nickname: 'One more' })).toBe('409 group-full');
}, 120_000);

it('stops an address that tries codes, and still lets its own class in', async () => {
  const { context, school, home } = await open();
  const [ours, theirs] = [await school.newClass(), await home.newClass()];
  const knock = async (who, code, nickname = 'Ann') =>
    (await who.ask('POST /join', undefined, { code, nickname })).status;
  for (let tries = 0; tries < 100; tries++) expect(await knock(school, `${tries}`.padStart(10, 'A'))).toBe(404);
  expect(await school.refusal('POST /join', undefined, { code: 'AAAAA-AAAAA' })).toBe('429 too-many-tries');
  expect(await knock(school, theirs.code)).toBe(429);
  expect(await knock(school, ours.code)).toBe(201);
  expect(await knock(home, ours.code, 'Ben')).toBe(201);
  context.setClock('2031-03-10T12:01:00Z');
  expect(await knock(school, theirs.code)).toBe(201);
});

it('gives one address one worker at a time, so that another is served meanwhile', async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  let begun = 0;
  const { school, home } = await open((async (name, input) => {
    if (name === 'compose' && input.game === BLANKS.game && ++begun) await held;
    return runJobHere(name, input);
  }) as RunJob);
  const [ours, theirs] = [await school.newClass(), await home.newClass()];
  const many = [1, 2, 3].map(() => ours.set([BLANKS]));
  await theirs.set([GUESS]);
  expect(begun).toBe(1);
  release();
  expect(new Set(await Promise.all(many)).size).toBe(3);
});

it('refuses an address that has had its share of the workers’ time, until the next minute', async () => {
  let time = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => time);
  onTestFinished(() => clock.mockRestore());
  const { context, school, home } = await open(((name, input) => {
    time += 10_000;
    return runJobHere(name, input);
  }) as RunJob);
  const { key, set } = await school.newClass();
  await set([GUESS, GUESS]);
  expect(await school.refusal('POST /tasks', key, { puzzles: [GUESS] })).toBe('429 busy');
  await home.get('POST /tasks', key, { puzzles: [GUESS] });
  context.setClock('2031-03-10T12:01:00Z');
  await set([GUESS]);
});

it('refuses a task too many, a body too large and one that is not JSON', async () => {
  const { context, school } = await open();
  const { key, set } = await school.newClass();
  for (let task = 0; task < MAX_TASKS; task++) await set([GUESS]);
  expect(await school.refusal('POST /tasks', key, { puzzles: [GUESS] })).toBe('409 too-many-tasks');
  expect((await school.ask('POST', undefined, { name: 'x'.repeat(300_000) })).status).toBe(413);
  for (const name of ['', 'x'.repeat(61)])
    expect(await school.refusal('POST', undefined, { name })).toBe('400 bad-name');
  for (const body of ['{', 'null', '[]', '']) {
    expect(await (await context.request('/api/groups', { method: 'POST', body })).json()).toMatchObject({
      code: 'bad-request',
    });
  }
  expect(await school.refusal('DELETE /tasks/%00', key)).toBe('404 unknown-task');
  expect(context.errors).toEqual([]);
}, 120_000);
