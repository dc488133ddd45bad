import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { refuse } from '../math/refusal.ts';
import type { RunJob } from './table.ts';

const DEADLINE_MS = 60_000;
/** An idle worker is ended after this long, and its memory goes back to the system. */
const IDLE_MS = 60_000;
/** The build puts the worker next to every chunk. */
const WORKER_FILE = 'worker.js';

export interface PoolOptions {
  readonly threads?: number;
  /** Its workers give way to everything else. */
  readonly background?: boolean;
}

export interface JobPool {
  readonly runJob: RunJob;
  /** Cancels whatever is running. */
  close(): Promise<void>;
}

/** Runs jobs on worker threads, which start when needed. A job's deadline includes its wait for a thread. */
export function createJobPool({ threads = availableParallelism(), background = false }: PoolOptions = {}): JobPool {
  const workers = new Piscina({
    filename: new URL(WORKER_FILE, import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    workerData: { background },
  });
  let closed = false;
  const cancelled = refuse('cancelled', 'The work was cancelled');

  return {
    async runJob(name, input, { signal, deadlineMs = DEADLINE_MS } = {}) {
      if (closed || signal?.aborted) return cancelled;
      const stop = new AbortController();
      const abort = (): void => stop.abort();
      const deadline = setTimeout(abort, deadlineMs);
      signal?.addEventListener('abort', abort);
      try {
        return await workers.run({ name, input }, { signal: stop.signal });
      } catch (error) {
        if (closed || signal?.aborted) return cancelled;
        if (stop.signal.aborted) return refuse('deadline', `The work took more than ${deadlineMs / 1000} seconds`);
        throw error;
      } finally {
        clearTimeout(deadline);
        signal?.removeEventListener('abort', abort);
      }
    },
    close() {
      closed = true;
      return workers.destroy();
    },
  };
}
