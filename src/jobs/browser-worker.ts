import { inWords } from '../language/in-words.ts';
import { chooseNotation, type Notation } from '../language/notation.ts';
import { type JobInput, type JobName, type JobResult, runJobHere } from './table.ts';

export interface JobRequest<Name extends JobName = JobName> {
  readonly id: number;
  readonly name: Name;
  readonly input: JobInput<Name>;
  /** For the mathematics in the result's messages. */
  readonly notation: Notation;
}

export interface JobReply<Name extends JobName = JobName> {
  /** The request's, so that a stray reply is never taken for the result of the next job. */
  readonly id: number;
  readonly result: JobResult<Name>;
}

addEventListener('message', ({ data: { id, name, input, notation } }: MessageEvent<JobRequest>) => {
  chooseNotation(notation);
  // The page does not have a job's words, so they are chosen here. A rejection would not reach it; a reported error does.
  runJobHere(name, input).then((result) => postMessage({ id, result: inWords(result) }), reportError);
});
