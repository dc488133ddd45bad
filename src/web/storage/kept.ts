import type { OpenStorage } from './storage.ts';

/** Something that the app itself put aside with `keep`. Without a database there is nothing. */
export function recall<Value>({ database }: OpenStorage, key: string): Promise<Value | undefined> {
  return database()
    .then((db) => db.get('kept', key) as Promise<Value>)
    .catch(() => undefined);
}

/** For what can be fetched or made again, so that failing to keep it does no harm. */
export async function keep({ database }: OpenStorage, key: string, value: unknown): Promise<void> {
  await database()
    .then((db) => db.put('kept', value, key))
    .catch(() => undefined);
}
