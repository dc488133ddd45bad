import { refuse } from '../math/refusal.ts';
import type { JobRequest } from './browser-worker.ts';
import type { JobName, JobResult, RunJob } from './table.ts';

const DEFAULT_DEADLINE_MS = 30_000;
const MOST_WORKERS = 2;

const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

/** Runs a job in a web worker. Stopping a job ends its worker; others stay warm for the next. */
export const runJob: RunJob = async (name, input, { signal, deadlineMs = DEFAULT_DEADLINE_MS } = {}) => {
  if (busy < MOST_WORKERS) busy++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    return (await runInWorker({ name, input }, deadlineMs, signal)) as never;
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy--;
  }
};

function runInWorker(request: JobRequest, deadlineMs: number, signal?: AbortSignal): Promise<JobResult<JobName>> {
  const cancelled = refuse('cancelled', 'The work was cancelled');
  if (signal?.aborted) return Promise.resolve(cancelled);
  const worker = idle.pop() ?? new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' });

  return new Promise((resolve) => {
    const finish = (result: JobResult<JobName>, reusable = false): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      worker.onmessage = worker.onerror = null;
      if (reusable) idle.push(worker);
      else worker.terminate();
      resolve(result);
    };
    const cancel = (): void => finish(cancelled);
    const timer = setTimeout(
      () => finish(refuse('deadline', `This took more than ${deadlineMs / 1000} seconds, so it was stopped`)),
      deadlineMs,
    );
    signal?.addEventListener('abort', cancel);
    worker.onmessage = ({ data }) => finish(data, true);
    worker.onerror = () => finish(refuse('worker', 'The solver could not run. Check your connection and try again.'));
    worker.postMessage(request);
  });
}
