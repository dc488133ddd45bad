import { useEffect, useState } from 'preact/hooks';
import { type App, useApp } from '../app/context.ts';

/** Long enough to let a quick typist finish a number. */
export const TYPING_PAUSE_MS = 120;

export interface Work<Result> {
  /** The latest result. While `pending`, it belongs to an earlier input. */
  readonly result?: Result;
  readonly pending: boolean;
}

/** Runs `work` whenever `input` changes and then rests for `pauseMs`. Work on an earlier input is cancelled. */
export function useWork<Input, Result>(
  input: Input,
  work: (app: App, input: Input, signal: AbortSignal) => Promise<Result>,
  pauseMs = 0,
): Work<Result> {
  const app = useApp();
  const [done, setDone] = useState<{ input: Input; result: Result }>();
  useEffect(() => {
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      const result = await work(app, input, controller.signal);
      if (!controller.signal.aborted) setDone({ input, result });
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [input, work, pauseMs]);
  return { result: done?.result, pending: !done || done.input !== input };
}
