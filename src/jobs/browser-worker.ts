import { type JobInput, type JobName, runJobHere } from './table.ts';

export interface JobRequest<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: JobInput<Name>;
}

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  // A rejection alone would not reach the page, but a reported error does.
  runJobHere(data.name, data.input).then((result) => postMessage(result), reportError);
});
