import { expect, it, onTestFinished } from 'vitest';
import { createJobPool } from '../../src/jobs/pool.ts';

/** Its one job gives back its input, unless that asks it to spin or to throw. */
const worker = new URL('../support/echo-worker.js', import.meta.url);

function onePool() {
  const pool = createJobPool({ threads: 1, worker });
  onTestFinished(pool.close);
  return pool;
}

it('stops a job at its deadline, survives one that throws, and runs the next', async () => {
  const { runJob } = onePool();
  expect(await runJob('solve', 'spin', { deadlineMs: 50 })).toMatchObject({ code: 'deadline' });
  await expect(runJob('solve', 'throw')).rejects.toThrow('A bug');
  expect(await runJob('solve', 'next')).toBe('next');
});

it('takes urgent jobs first, and skips one that was cancelled as it waited', async () => {
  const { runJob, runUrgentJob } = onePool();
  const [running, waiting] = [new AbortController(), new AbortController()];
  const order = [];
  const jobs = [
    runJob('solve', 'spin', { signal: running.signal }),
    runJob('solve', 'spin', { signal: waiting.signal }),
    runJob('solve', 'ordinary'),
    runUrgentJob('solve', 'urgent'),
  ].map(async (job) => order.push(await job));
  waiting.abort();
  running.abort();
  await Promise.all(jobs);
  expect(order.map((result) => result.code ?? result)).toEqual(['cancelled', 'urgent', 'cancelled', 'ordinary']);
});

it('survives a job that is cancelled with its result already on the way', async () => {
  const { runJob } = onePool();
  await runJob('solve', 'warm');
  const stop = new AbortController();
  const job = runJob('solve', 'late', { signal: stop.signal });
  // The job is sent within a few microtasks. This thread then sleeps, so that the result arrives and stays unread.
  for (let turn = 0; turn < 20; turn++) await null;
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  stop.abort();
  expect(await job).toMatchObject({ code: 'cancelled' });
  expect(await runJob('solve', 'next')).toBe('next');
});

it('cancels everything when closed', async () => {
  const pool = createJobPool({ threads: 1, worker });
  const jobs = [pool.runJob('solve', 'spin'), pool.runJob('solve', 'spin')];
  await pool.close();
  expect(await Promise.all(jobs)).toMatchObject([{ code: 'cancelled' }, { code: 'cancelled' }]);
});
