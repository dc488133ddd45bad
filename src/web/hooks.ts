import { useLayoutEffect, useState } from 'preact/hooks';
import { type Refusal, refuse } from '../math/refusal.ts';
import type { Observable } from './observable.ts';

export function useObserved<Value>(source: Observable<Value>): Value {
  const [, redraw] = useState<object>();
  useLayoutEffect(() => source.watch(() => redraw({})), [source]);
  return source.get();
}

/** What `load` gives: nothing at first, and the earlier result while it loads again for changed `inputs`. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Value | Refusal | undefined {
  const [loaded, setLoaded] = useState<{ value: Value | Refusal }>();
  useLayoutEffect(() => {
    let wanted = true;
    void load()
      .catch((error) => {
        reportError(error);
        return refuse('load', 'Part of this page could not be loaded. Check your connection and try again.');
      })
      .then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded?.value;
}
