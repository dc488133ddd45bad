import { expect, it } from 'vitest';
import { openArchive, publish, repeatableJobs, TODAY, YESTERDAY } from '../support/archive.ts';

it('solves a day once for sixty first requests at a time, and again after a failure', async () => {
  const jobs = repeatableJobs();
  let solves = 0;
  let isBroken = true;
  const context = await openArchive(undefined, {
    async runJob(name, input) {
      if (name === 'solve' && isBroken) throw new Error('The worker died');
      if (name === 'solve') solves++;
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
  expect(solves).toBe(7);
});
