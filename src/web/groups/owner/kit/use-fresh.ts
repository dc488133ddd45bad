import { useEffect, useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../../../core/refusal.ts';
import { isPassing, type Refused } from '../../refusals.ts';

const REFRESH_MS = 15_000;

export interface Fresh<Value> {
  /** It stays through a refusal that may pass. */
  readonly value?: Value;
  readonly refusal?: Refusal;
  reload(): void;
}

/** What `load` gives, asked for again now and then, on a return to the page, and when `inputs` change. */
export function useFresh<Value>(
  load: (signal: AbortSignal) => Promise<Value | Refused>,
  inputs: unknown[],
): Fresh<Value> {
  const [heard, setHeard] = useState<Omit<Fresh<Value>, 'reload'>>({});
  const [turn, setTurn] = useState<object>();
  const reload = (): void => setTurn({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const reloadIfSeen = (): void => void (document.hidden || reload());
    let timer: ReturnType<typeof setTimeout> | undefined;
    void load(signal).then((answer) => {
      if (signal.aborted) return;
      if (!isRefusal(answer)) setHeard({ value: answer });
      else setHeard(({ value }) => ({ refusal: answer, value: isPassing(answer) ? value : undefined }));
      if (!isRefusal(answer) || isPassing(answer)) timer = setTimeout(reloadIfSeen, REFRESH_MS);
    });
    document.addEventListener('visibilitychange', reloadIfSeen, { signal });
    addEventListener('online', reloadIfSeen, { signal });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [turn, ...inputs]);
  return { ...heard, reload };
}
