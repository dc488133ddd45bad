import { ask } from './ask.ts';
import type { OpenStorage } from './storage.ts';

/** Something that the app itself put aside with `keep`. Without a database there is nothing. */
export function recall<Value>(storage: OpenStorage, key: string): Promise<Value | undefined> {
  return ask<Value>(storage, 'kept', (kept) => kept.get(key)).catch(() => undefined);
}

/** For what can be fetched or made again, so that failing to keep it does no harm. */
export async function keep(storage: OpenStorage, key: string, value: unknown): Promise<void> {
  await ask(storage, 'kept', (kept) => kept.put(value, key), 'readwrite').catch(() => undefined);
}
