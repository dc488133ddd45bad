import { expect, it } from 'vitest';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { keepHouse } from '../../src/server/schedule/housekeeping.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { groupsAt } from '../support/groups.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const [MONDAY, TUESDAY] = ['2031-03-10/guess/standard', '2031-03-11/guess/standard'];
const [FIRST, SECOND, MISS] = ['(2+5)*3', '(2+6)*3', '(1+3)*2'];
const HOUR = 3_600_000;

onBothDatabases((newDatabase) => {
  async function open() {
    const context = await openContext(newDatabase(), { runJob: quickJobs });
    await enqueue(context, [guess(FIRST, '2031-03-10'), guess(SECOND, '2031-03-11')]);
    await releaseToday(context);
    const api = groupsAt(context.request);
    const league = await api.newClass(['Ann', 'Ben', 'Cal', 'Dee'], { hasLeague: true });
    const play = (pupil: number, puzzle: string, moves: string[], more = {}) =>
      api.get('POST /league/moves', league.pupils[pupil].token, { puzzle, moves, ...more });
    const table = async (span: string) =>
      (await api.get('GET /league', league.key))[span].map((row) => `${row.rank} ${row.nickname} ${row.points}`);
    return { context, ...api, ...league, play, table };
  }

  it('ranks today and this week from replayed moves, and shows no move', async () => {
    const { context, get, pupils, play, table } = await open();
    await play(0, MONDAY, [MISS, FIRST]);
    await play(0, MONDAY, [MISS, FIRST]);
    await play(1, MONDAY, [FIRST], { hints: [{ solution: FIRST, step: 0 }] });
    await play(2, MONDAY, [FIRST]);
    expect(await table('today')).toEqual(['1 Cal 100', '2 Ben 100', '3 Ann 92', '4 Dee 0']);
    expect(JSON.stringify(await get('GET /league', pupils[3].token))).not.toMatch(/[+*]/);

    context.setClock('2031-03-11T02:00:00Z');
    await releaseToday(context);
    await play(0, TUESDAY, [SECOND]);
    expect(await play(3, MONDAY, [FIRST])).toMatchObject({ completed: false });
    expect(await play(3, MONDAY, [MISS, FIRST], { ages: [3 * HOUR, HOUR] })).toMatchObject({ completed: false });
    expect(await table('today')).toEqual(['1 Ann 100', '2 Ben 0', '2 Cal 0', '2 Dee 0']);
    expect(await table('week')).toEqual(['1 Ann 192', '2 Cal 100', '3 Ben 100', '4 Dee 8']);

    context.setClock('2031-03-18T02:00:00Z');
    expect(await table('week')).toEqual(['1 Ann 0', '1 Ben 0', '1 Cal 0', '1 Dee 0']);
    await keepHouse(context);
    expect(await context.db.selectFrom('group_dailies').selectAll().execute()).toEqual([]);
  });

  it('takes no puzzle that is old or still to come, and nothing without a league', async () => {
    const { context, get, refusal, key, pupils } = await open();
    const attempt = (puzzle: string) => refusal('POST /league/moves', pupils[0].token, { puzzle, moves: [SECOND] });
    for (const puzzle of [TUESDAY, 'guess', '\0']) expect(await attempt(puzzle)).toBe('404 unknown-puzzle');
    context.setClock('2031-03-12T02:00:00Z');
    expect(await attempt(MONDAY)).toBe('404 unknown-puzzle');
    await get('PATCH', key, { hasLeague: false });
    expect(await attempt(MONDAY)).toBe('403 no-league');
    expect(await refusal('GET /league', pupils[0].token)).toBe('403 no-league');
  });

  it('keeps what was earned before a revision, and judges new moves by it', async () => {
    const { context, play } = await open();
    await play(0, MONDAY, [FIRST]);
    await play(1, MONDAY, [MISS]);
    await revisePuzzle(context, MONDAY, { answer: '(2+7)*3' }, 'A slip');
    expect(await play(0, MONDAY, [MISS])).toMatchObject({ completed: true });
    expect(await play(1, MONDAY, ['(2+7)*3'])).toMatchObject({ completed: true, progress: 1 });
  });
});
