import { message } from '../core/message.ts';
import '../language/carried.ts';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { refuse } from '../core/refusal.ts';
import { CANCELLED } from './stopped.ts';
import type { RunJob } from './table.ts';
import { waitingLine } from './waiting-line.ts';

const DEADLINE_MS = 60_000;
/** An idle worker is ended after this long, and its memory goes back to the system. */
const IDLE_MS = 60_000;

export interface PoolOptions {
  readonly threads?: number;
  /** Its workers give way to everything else. */
  readonly background?: boolean;
  /** The build puts the worker next to every chunk. */
  readonly worker?: URL;
}

export interface JobPool {
  readonly runJob: RunJob;
  /** Goes ahead of the jobs that are waiting. */
  readonly runUrgentJob: RunJob;
  /** Cancels whatever is running or waiting. */
  close(): Promise<void>;
}

/** Runs jobs on worker threads, which start when needed. */
export function createJobPool({
  threads = availableParallelism(),
  background = false,
  worker = new URL(/* @vite-ignore */ 'worker.js', import.meta.url),
}: PoolOptions = {}): JobPool {
  const workers = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    workerData: { background },
  });
  // Piscina reports here only what no job is waiting for, such as the result of one that was just cancelled. With no
  // listener, that would end the process.
  workers.on('error', () => {});
  let closed = false;

  const runNow: RunJob = async (name, input, { signal, deadlineMs = DEADLINE_MS } = {}) => {
    if (closed || signal?.aborted) return CANCELLED;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const deadline = setTimeout(abort, deadlineMs);
    signal?.addEventListener('abort', abort);
    try {
      return await workers.run({ name, input }, { signal: stop.signal });
    } catch (error) {
      if (closed || signal?.aborted) return CANCELLED;
      if (stop.signal.aborted) return refuse('deadline', message('job.overran', { seconds: deadlineMs / 1000 }));
      throw error;
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', abort);
    }
  };

  // Jobs wait here and not in Piscina, so that a deadline measures the job and not how busy the site is.
  const inTurn = waitingLine(threads);

  return {
    runJob: (...job) => inTurn(() => runNow(...job)),
    runUrgentJob: (...job) => inTurn(() => runNow(...job), true),
    close() {
      closed = true;
      return workers.destroy();
    },
  };
}
