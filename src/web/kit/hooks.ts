import { useLayoutEffect, useState } from 'preact/hooks';
import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { useApp } from '../app/context.ts';
import { mayPass } from '../platform/network.ts';
import type { Observable } from '../platform/observable.ts';

export function useObserved<Value>(source: Observable<Value>): Value {
  const [, redraw] = useState<object>();
  useLayoutEffect(() => source.watch(() => redraw({})), [source]);
  return source.get();
}

/**
 * What `load` gives: nothing at first, and the earlier result while it loads again for changed `inputs`. What failed
 * for want of the network is loaded again when that is back.
 */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Value | Refusal | undefined {
  const { network } = useApp();
  const [loaded, setLoaded] = useState<{ value: Value | Refusal }>();
  const [failed, setFailed] = useState<object>();
  useLayoutEffect(() => {
    if (!isRefusal(loaded?.value) || !mayPass(loaded.value)) return;
    network.noteFailure();
    return network.reconnections.watch(() => setFailed(loaded));
  }, [loaded]);
  useLayoutEffect(() => {
    let wanted = true;
    void load()
      .catch((error) => {
        reportError(error);
        return refuse('load', message('host.notLoaded'));
      })
      .then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, [failed, ...inputs]);
  return loaded?.value;
}
