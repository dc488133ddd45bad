import { message } from '../core/message.ts';
import { refuse } from '../core/refusal.ts';
import { currentNotation } from '../language/notation.ts';
import type { JobReply, JobRequest } from './browser-worker.ts';
import { CANCELLED } from './stopped.ts';
import type { JobName, JobResult, RunJob } from './table.ts';
import { waitingLine } from './waiting-line.ts';

const DEFAULT_DEADLINE_MS = 30_000;
const MAX_WORKERS = 2;

/** Runs jobs in web workers. Stopping a job ends its worker; others stay warm for the next, until `lifetime` aborts. */
export function browserJobs(lifetime: AbortSignal): RunJob {
  const idle: Worker[] = [];
  const inTurn = waitingLine(MAX_WORKERS);
  let lastId = 0;
  lifetime.addEventListener('abort', () => {
    for (const worker of idle) worker.terminate();
  });

  function runInWorker<Name extends JobName>(
    request: JobRequest<Name>,
    deadlineMs: number,
    signals: readonly AbortSignal[],
  ): Promise<JobResult<Name>> {
    if (signals.some(({ aborted }) => aborted)) return Promise.resolve(CANCELLED);
    const worker = idle.pop() ?? new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' });

    return new Promise((resolve) => {
      const finish = (result: JobResult<Name>, reusable = false): void => {
        clearTimeout(timer);
        for (const signal of signals) signal.removeEventListener('abort', cancel);
        worker.onmessage = worker.onerror = null;
        if (reusable) idle.push(worker);
        else worker.terminate();
        resolve(result);
      };
      const cancel = (): void => finish(CANCELLED);
      const timer = setTimeout(
        () => finish(refuse('deadline', message('job.stopped', { seconds: deadlineMs / 1000 }))),
        deadlineMs,
      );
      for (const signal of signals) signal.addEventListener('abort', cancel);
      worker.onmessage = ({ data }: MessageEvent<JobReply<Name>>) => {
        if (data.id === request.id) finish(data.result, true);
      };
      worker.onerror = () => finish(refuse('worker', message('job.noWorker')));
      worker.postMessage(request);
    });
  }

  return (name, input, { signal = lifetime, deadlineMs = DEFAULT_DEADLINE_MS } = {}) =>
    inTurn(() =>
      runInWorker({ id: ++lastId, name, input, notation: currentNotation() }, deadlineMs, [lifetime, signal]),
    );
}
