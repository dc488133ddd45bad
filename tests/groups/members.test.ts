import { expect, it } from 'vitest';
import { MAX_DEVICES } from '../../src/formats/groups.ts';
import { readBatches } from '../../src/publishing/backup/rows.ts';
import { groupEndpoints } from '../../src/server/api/groups/endpoints.ts';
import { shareOut } from '../../src/server/api/groups/shares.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { BLANKS, FILLINGS, groupsAt } from '../support/groups.ts';

async function everything({ db }) {
  const batches = [];
  for await (const batch of readBatches(db)) if (batch.table.startsWith('group')) batches.push(batch);
  return batches;
}

onBothDatabases((newDatabase) => {
  async function open() {
    const context = await openContext(newDatabase());
    return { context, ...groupsAt(context.request) };
  }

  it('reads a code however it is typed', async () => {
    const { newClass, ask, refusal } = await open();
    const { code } = await newClass();
    const typings = [
      ` ${code.toLowerCase()}\n`,
      code.replace('-', ''),
      [...code].join(' ').replaceAll('0', 'o').replaceAll('1', 'l'),
      `\u200f${code}.`,
      `https://puzzles.example/join#${code}`,
    ];
    for (const [index, typed] of typings.entries()) {
      expect((await ask('POST /join', undefined, { code: typed, nickname: `Pupil ${index}` })).status).toBe(201);
    }
    expect(await refusal('POST /join', undefined, { code: code.slice(1), nickname: 'Ann' })).toBe('404 unknown-code');
  });

  it('gives a nickname to one member, and the same token again only to the same request', async () => {
    const { newClass, ask, get, refusal } = await open();
    const { code, key } = await newClass();
    const first = { code, nickname: ' Zoë  K ', nonce: 'a'.repeat(20) };
    const twice = await Promise.all([1, 2].map(() => get('POST /join', undefined, first)));
    expect(twice[1].token).toBe(twice[0].token);
    for (const nickname of ['Zoë K', 'ZOE\u0308K', 'Zo\u200bë K']) {
      expect(await refusal('POST /join', undefined, { code, nickname })).toBe('409 nickname-taken');
    }
    expect(await refusal('POST /join', undefined, { ...first, nonce: 'b'.repeat(20) })).toBe('409 nickname-taken');
    for (const nickname of ['', ' \u200b', '\u3164', '\0', 'x'.repeat(41), undefined]) {
      expect(await refusal('POST /join', undefined, { code, nickname })).toBe('400 bad-nickname');
    }
    const race = await Promise.all([1, 2, 3].map(() => ask('POST /join', undefined, { code, nickname: 'Ben' })));
    expect(race.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect((await get('GET', key)).members.map(({ nickname }) => nickname)).toEqual(['Ben', 'Zoë K']);
  });

  it('lets the owner rename and remove, close the door, and change the code and the key', async () => {
    const { newClass, get, refusal } = await open();
    const { code, key, pupils } = await newClass(['Ann', 'Ben']);
    const [ann, ben] = pupils;
    expect(await refusal(`PATCH /members/${ann.id}`, key, { nickname: 'ben' })).toBe('409 nickname-taken');
    await get(`PATCH /members/${ann.id}`, key, { nickname: 'ANN' });
    await get(`DELETE /members/${ben.id}`, key);
    expect(await refusal('GET /me', ben.token)).toBe('401 unknown-token');

    await get('PATCH', key, { isClosed: true });
    expect(await refusal('POST /join', undefined, { code, nickname: 'Cal' })).toBe('403 door-closed');
    const changed = await get('POST /code', key);
    await get('PATCH', key, { isClosed: false, name: 'Year 7' });
    expect(await refusal('POST /join', undefined, { code, nickname: 'Cal' })).toBe('404 unknown-code');
    await get('POST /join', undefined, { code: changed.code, nickname: 'Cal' });

    const rekeyed = await get('POST /key', key);
    expect(await refusal('GET', key)).toBe('401 unknown-key');
    expect((await get('GET', rekeyed.key)).members).toHaveLength(2);
    expect(await get('GET /me', ann.token)).toMatchObject({ group: { name: 'Year 7' }, member: { nickname: 'ANN' } });
  });

  it('lets the owner, and no other group’s, join through a closed door', async () => {
    const { newClass, get, refusal } = await open();
    const [{ key, code }, other] = [await newClass(), await newClass()];
    await get('PATCH', key, { isClosed: true });
    expect(await refusal('POST /join', other.key, { code, nickname: 'Cal' })).toBe('403 door-closed');
    expect(await get('POST /join', key, { code, nickname: 'Cal' })).toMatchObject({ member: { nickname: 'Cal' } });
  });

  it('lets a member back in once with a pass, with their work, through a closed door', async () => {
    const { context, newClass, get, refusal, send } = await open();
    const { key, pupils, set } = await newClass(['Ann']);
    const [ann] = pupils;
    const task = await set([BLANKS]);
    await send(ann, task, [FILLINGS[0]]);
    await get('PATCH', key, { isClosed: true });
    const pass = async (body?: object) => ({ code: (await get(`POST /members/${ann.id}/pass`, key, body)).code });

    const first = await pass();
    const again = await get('POST /join', undefined, first);
    expect((await get(`GET /tasks/${task}`, again.token)).work[0].moves).toEqual([FILLINGS[0]]);
    expect(await refusal('POST /join', undefined, first)).toBe('404 unknown-code');
    await get('DELETE /me/token', again.token);
    expect(await refusal('GET /me', again.token)).toBe('401 unknown-token');

    for (let device = 1; device < MAX_DEVICES; device++) await get('POST /join', undefined, await pass());
    await get('GET /me', ann.token);
    const last = await get('POST /join', undefined, await pass());
    expect(await refusal('GET /me', ann.token)).toBe('401 unknown-token');

    const stale = await pass({ signsOut: true });
    expect(await refusal('GET /me', last.token)).toBe('401 unknown-token');
    context.setClock('2031-03-17T12:00:01Z');
    expect(await refusal('POST /join', undefined, stale)).toBe('404 unknown-code');
  });

  it('refuses every request with a wrong secret, and keeps another group’s secret to its own group', async () => {
    const { context, newClass, ask, send } = await open();
    const ours = await newClass(['Ann'], { hasLeague: true });
    const task = await ours.set([BLANKS], { title: 'Ours' });
    await send(ours.pupils[0], task, FILLINGS);
    const body = { nickname: 'Eve', title: 'Theirs', puzzle: 0, moves: ['1,1,1'] };
    const before = await everything(context);

    const requests = Object.keys(groupEndpoints(context, shareOut(context)))
      .map((request) => request.replace(' api/groups', ' '))
      .filter((request) => !['POST ', 'POST /join'].includes(request));
    const lineOf = (request: string) => request.replace(':task', task).replace(':member', ours.pupils[0].id);
    const isForMembers = (request: string) => /\/me\b|moves$|^GET \/tasks\/:task$/.test(request);
    for (const request of requests) {
      const otherRole = isForMembers(request) ? ours.key : ours.pupils[0].token;
      for (const secret of [undefined, ours.code, ours.id, ...(request === 'GET /league' ? [] : [otherRole])]) {
        expect((await ask(lineOf(request), secret, body)).status, request).toBe(401);
      }
    }
    expect(await everything(context)).toEqual(before);

    for (const request of [...requests, 'GET /results.csv?task=:task']) {
      const theirs = await newClass(['Ben'], { hasLeague: true });
      const answer = await ask(lineOf(request), isForMembers(request) ? theirs.pupils[0].token : theirs.key, body);
      if (request.includes(':')) expect(answer.status, request).toBe(404);
      expect(JSON.stringify(answer.body), request).not.toMatch(/Ann|Ours/);
    }
    const rows = (batches) => batches.flatMap((batch) => batch.rows);
    expect(rows(await everything(context))).toEqual(expect.arrayContaining(rows(before)));
  });

  it('stores no key, token or pass, and deletes everything with the group', async () => {
    const { context, newClass, get, refusal, send } = await open();
    const { id, key, pupils, set } = await newClass(['Ann']);
    await send(pupils[0], await set([BLANKS]), FILLINGS);
    const pass = await get(`POST /members/${pupils[0].id}/pass`, key);
    const stored = JSON.stringify(await everything(context));
    for (const secret of [key, pupils[0].token, pass.code]) expect(stored).not.toContain(secret);

    await get('DELETE', key);
    expect(await refusal('GET', key)).toBe('401 unknown-key');
    expect(await everything(context)).toEqual([{ table: 'group_erasures', rows: [{ id, erased_on: '2031-03-10' }] }]);
  });
});
