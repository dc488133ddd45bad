import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { MIN_PLAYERS_SHOWN } from '../../src/formats/audience.ts';
import { ideasIn } from '../../src/games/ideas.ts';
import { publishedPuzzle } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { setLineup } from '../../src/publishing/days/set-lineup.ts';
import { setOption } from '../../src/publishing/options.ts';
import { onBothDatabases, openContext, type TestContext } from '../support/databases.ts';
import { editorOf } from '../support/desk.ts';
import { NOW } from '../support/site.ts';

const ID = `${NOW.slice(0, 10)}/tiles/easy`;

async function countingSite(database?: string, isOn = true) {
  const context = await openContext(database);
  await setLineup(context, [{ game: 'tiles', level: 'easy' }]);
  await releaseToday(context);
  await setOption(context, 'audience', { isOn }, { summary: 'Switched counting' });
  const puzzle = await publishedPuzzle(context, ID);
  return { context, puzzle, solutions: orThrow(await context.runJob('solve', puzzle)) };
}

const report = (server: TestContext, done: object, headers = {}) =>
  server.request('/api/audience', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify({ puzzle: ID, revision: 1, ...done }),
  });

const figures = async (server: TestContext) =>
  (await (await server.request(`/api/audience/${ID}.json`)).json()).figures;
const rows = ({ db }: TestContext) => db.selectFrom('audience').selectAll().execute();

onBothDatabases((newDatabase) => {
  it('adds up reports across servers, and shows them only once enough have played, with no solution', async () => {
    const database = newDatabase();
    const { context, puzzle, solutions } = await countingSite(database);
    const servers = [context, await openContext(database)];
    const play = (player: number) =>
      report(servers[player % 2], {
        started: true,
        completed: player % 3 === 0,
        hints: player % 2,
        // The same idea twice, and a move that is no solution.
        finds: [solutions[0], `(${solutions[0]})`, '1+1', ...(player < 6 ? [solutions[1]] : [])],
      });
    const answers = await Promise.all(Array.from({ length: MIN_PLAYERS_SHOWN - 1 }, (_, player) => play(player)));
    expect(new Set(answers.map(({ status, headers }) => `${status} ${headers.get('Set-Cookie')}`))).toEqual(
      new Set(['204 null']),
    );
    expect(await figures(context)).toBeUndefined();

    await play(MIN_PLAYERS_SHOWN - 1);
    const [common, rare] = await ideasIn(puzzle, solutions.slice(0, 2));
    expect(await figures(servers[1])).toEqual({
      revision: 1,
      starts: 30,
      completions: 10,
      ideas: { [common]: 30, [rare]: 6 },
    });
    expect(await context.db.selectFrom('allowances').selectAll().execute()).toEqual([]);

    const editor = await editorOf(context);
    expect((await editor.get('/desk/audience')).text).toMatch(/Tiles Easy\d\.\d30 33%0\.5/);
    const { text } = await editor.get(`/desk/audience/${ID}`);
    expect(text).toContain('30 starts, 10 completions and 15 hints.');
    expect(text).toMatch(/30 100%.*6 20%.*0 0%/);
  });
});

it('counts nothing until the publisher says so', async () => {
  const { context } = await countingSite(undefined, false);
  expect((await report(context, { started: true })).status).toBe(404);
  expect((await context.request(`/api/audience/${ID}.json`)).status).toBe(404);
  expect(await (await context.request('/tiles/easy')).text()).not.toContain('data-audience');
  expect(await rows(context)).toEqual([]);
});

it('passes over privacy control, other puzzles and old days, and refuses what is no report', async () => {
  const { context } = await countingSite();
  const started = true;
  expect((await report(context, { started }, { 'Sec-GPC': '1' })).status).toBe(204);
  for (const other of [{ revision: 2 }, { puzzle: '2031-03-11/tiles/easy' }, { puzzle: 'nonsense' }]) {
    expect((await report(context, { started, ...other })).status).toBe(204);
  }
  for (const bad of [{ hints: -1 }, { hints: 1e6 }, { started: 5 }, { finds: Array(21).fill('9') }]) {
    expect((await report(context, bad)).status).toBe(400);
  }
  expect((await report(context, { started }, { 'Content-Type': 'text/plain' })).status).toBe(415);
  context.setClock('2031-04-10T12:00:00Z');
  await report(context, { started });
  expect(await rows(context)).toEqual([]);

  context.setClock('2031-04-09T12:00:00Z');
  await report(context, { started });
  expect(await rows(context)).toMatchObject([{ figure: 'starts', count: 1 }]);
});
