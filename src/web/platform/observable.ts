/** A value that others can watch. */
export interface Observable<Value> {
  get(): Value;
  set(value: Value): void;
  /** Returns a way to stop watching. */
  watch(watcher: () => void): () => void;
}

export function observable<Value>(initial: Value): Observable<Value> {
  let current = initial;
  const watchers = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      for (const watcher of [...watchers]) watcher();
    },
    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}

export function countUp(count: Observable<number>): void {
  count.set(count.get() + 1);
}
