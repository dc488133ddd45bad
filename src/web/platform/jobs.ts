import { message } from '../../core/message.ts';
import { refuse } from '../../core/refusal.ts';
import type { RunJob } from '../../jobs/table.ts';

/** A daily game starts without a worker, and so without the code that runs them. */
export function jobsOnDemand(lifetime: AbortSignal): RunJob {
  let run: RunJob | undefined;
  return (name, input, options) =>
    import('../../jobs/browser.ts').then(
      ({ browserJobs }) => {
        run ??= browserJobs(lifetime);
        return run(name, input, options);
      },
      () => refuse('worker', message('host.notLoaded')),
    );
}
