import { expect, it } from 'vitest';
import { recount } from '../../src/community/groups/room.ts';
import { MAX_GROUP_MEGABYTES } from '../../src/formats/groups.ts';
import { createApp } from '../../src/server/app.ts';
import { together } from '../../src/store/together.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { BLANKS, FILLINGS, groupsAt } from '../support/groups.ts';

it('serves those who come during a turn in the next, even if that one failed', async () => {
  const { db } = await openContext(':memory:');
  const turns = [];
  let late: Promise<number[]> | undefined;
  const doubled = together(async (_, numbers: readonly number[]) => {
    if (turns.push(numbers) > 1) return numbers.map((number) => 2 * number);
    late = Promise.all([doubled(db, 3), doubled(db, 4)]);
    throw new Error('down');
  });
  const first = await Promise.allSettled([doubled(db, 1), doubled(db, 2)]);
  expect(first.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await late).toEqual([6, 8]);
  expect(turns).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

onBothDatabases((newDatabase) => {
  it('stores the moves of several rooms that reach two servers at once, but for those that it refuses', async () => {
    const database = newDatabase();
    const contexts = [await openContext(database), await openContext(database)];
    const { db } = contexts[0];
    const servers = contexts.map((context) => groupsAt(createApp(context).request));
    const rooms = [];
    while (rooms.length < 3) {
      const room = await servers[0].newClass(['Ann', 'Ben', 'Cy']);
      rooms.push({ ...room, task: (await servers[0].get('POST /round', room.key, { puzzle: BLANKS })).id });
    }
    const [full, ...open] = rooms;
    await db
      .updateTable('groups')
      .set({ size: MAX_GROUP_MEGABYTES * 1_000_000 })
      .where('id', '=', full.id)
      .execute();
    const send = async (side: number, { task }, { token }) =>
      (await servers[side].ask(`POST /tasks/${task}/moves`, token, { puzzle: 0, moves: [FILLINGS[side]] })).body.code;
    const [stray, ...refusals] = await Promise.all([
      send(0, open[0], open[1].pupils[0]),
      ...rooms.map((room) =>
        Promise.all(room.pupils.flatMap((pupil) => [0, 1].map((side) => send(side, room, pupil)))),
      ),
    ]);
    expect(stray).toBe('unknown-task');
    expect(refusals).toEqual(['group-full', undefined, undefined].map((code) => Array(6).fill(code)));

    expect((await servers[1].get('GET /live', full.key)).round.finds).toBe(0);
    for (const { id, key } of open) {
      // Three joinings, the round's start and six finds.
      expect(await servers[1].get('GET /live', key)).toMatchObject({ version: 10, round: { counts: [3, 3] } });
      const size = () => db.selectFrom('groups').select('size').where('id', '=', id).execute();
      const kept = await size();
      await recount(db, id);
      expect(kept).toEqual(await size());
    }
  });
});
