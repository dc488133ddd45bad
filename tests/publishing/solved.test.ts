import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { publishedDay } from '../../src/publishing/days/published.ts';
import { openArchive, publish, repeatableJobs, TODAY, YESTERDAY } from '../support/archive.ts';

it('solves a day once for sixty first requests at a time, and again after a failure', async () => {
  const jobs = repeatableJobs();
  let solves = 0;
  let isBroken = true;
  const context = await openArchive(undefined, {
    async runJob(name, input) {
      if (name === 'wholeLessons' && isBroken) throw new Error('The worker died');
      if (name === 'wholeLessons') solves += input.length;
      return jobs(name, input);
    },
  });
  await publish(context, YESTERDAY);
  context.setClock(`${TODAY}T12:00:00Z`);
  const crowd = async () => {
    const responses = await Promise.all(Array.from({ length: 60 }, () => context.request(`/daily/${YESTERDAY}`)));
    return [...new Set(responses.map(({ status }) => status))];
  };

  expect(await crowd()).toEqual([500]);
  isBroken = false;
  expect(await crowd()).toEqual([200]);
  expect(await crowd()).toEqual([200]);
  expect(solves).toBe(DEFAULT_LINEUP.length);
});

it('works out again a row that holds sentences, and keeps messages in their place', async () => {
  const context = await openArchive();
  await publish(context, YESTERDAY);
  context.setClock(`${TODAY}T12:00:00Z`);
  const { puzzles } = await publishedDay(context, YESTERDAY);
  const source = createHash('sha256')
    .update(JSON.stringify([manifest.version, puzzles]))
    .digest('base64url');
  const old = puzzles.map(({ id }) => [id, { moves: [], explanation: { steps: [{ text: 'An old sentence.' }] } }]);
  await context.db
    .insertInto('solved_days')
    .values({ date: YESTERDAY, source, solved: JSON.stringify(old) })
    .execute();

  const page = await (await context.request(`/daily/${YESTERDAY}`)).text();
  expect(page).toContain('Why there are no others');
  expect(page).not.toContain('An old sentence');
  const { solved } = await context.db.selectFrom('solved_days').selectAll().executeTakeFirstOrThrow();
  expect(solved).toContain('"id":"blanks.');
  expect(solved).not.toMatch(/[a-z]{2} [a-z]{2,} [a-z]{2}/);
});

it('keeps every solution of a goal that is longer than a worksheet lists', async () => {
  const board = { game: 'tiles', level: 'hard', tiles: [2, 3, 4, 5, 6, 8, 12], center: 4, target: 24 };
  const puzzle = { ...board, operators: 'basic', goal: { maxTiles: 5, byTiles: [] } };
  const [cut, [whole]] = [await runJobHere('lesson', puzzle), await runJobHere('wholeLessons', [puzzle])];
  expect(cut.solutions.length).toBeLessThan(cut.total);
  expect(whole.solutions).toHaveLength(cut.total);
});
