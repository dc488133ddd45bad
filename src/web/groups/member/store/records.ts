import type { Membership, Task, Work } from '../../../../formats/groups.ts';
import type { App } from '../../../app/context.ts';
import { announceChange } from '../../../history/archive.ts';
import { databaseOf } from '../../../storage/database.ts';
import { recallUnder } from '../../../storage/kept-under.ts';
import type { Seat } from '../../secrets.ts';

/*
 * Copies of what the server holds for one member, for playing offline. They lie apart from the history, so that no
 * streak, history file, synced device or next user of this device has any of them.
 */

interface Records {
  /** Under the empty name. */
  membership: Omit<Membership, 'now'>;
  /** By ID. */
  task: Task;
  /** By `TASK/PLACE`, with when this device first heard that the server had each move. */
  work: Work & { readonly heardAt?: readonly number[] };
}

type Holder = Pick<Seat, 'member'>;

const prefixOf = ({ member }: Holder): string => `member/${member}/`;

/** A member's records of one kind whose names begin with `start`, by the rest of their names. */
export async function readRecords<Kind extends keyof Records>(
  { storage }: App,
  holder: Holder,
  kind: Kind,
  start = '',
): Promise<Partial<Record<string, Records[Kind]>>> {
  const prefix = `${prefixOf(holder)}${kind}/${start}`;
  const stored = Object.entries(await recallUnder(storage, prefix));
  return Object.fromEntries([
    ...stored.map(([key, value]) => [key.slice(prefix.length), value]),
    ...Object.entries(storage.texts.readUnder(prefix)).map(([name, text]) => [name, JSON.parse(text)]),
  ]);
}

export async function readRecord<Kind extends keyof Records>(
  app: App,
  holder: Holder,
  kind: Kind,
  name = '',
): Promise<Records[Kind] | undefined> {
  return (await readRecords(app, holder, kind, name))[''];
}

/** What the database will not take is kept as a text. Every tab hears of a change. */
export async function writeRecord<Kind extends keyof Records>(
  app: App,
  holder: Holder,
  [kind, name = '']: readonly [kind: Kind, name?: string],
  value: Records[Kind],
): Promise<void> {
  const { texts } = app.storage;
  const text = JSON.stringify(value);
  if (text === JSON.stringify(await readRecord(app, holder, kind, name))) return;
  const key = `${prefixOf(holder)}${kind}/${name}`;
  await databaseOf(app.storage)
    .then((db) => db.put('kept', value, key))
    .then(
      () => texts.remove(key),
      () => texts.write(key, text),
    );
  announceChange(app);
}

/** Deletes a member's records: all of them, or those of the tasks that are not among `tasks`. */
export async function dropRecords({ storage }: App, holder: Holder, tasks?: readonly string[]): Promise<void> {
  const prefix = prefixOf(holder);
  const isDropped = (name: string): boolean => {
    const [kind, task] = name.split('/');
    return !tasks || (kind !== 'membership' && !tasks.includes(task));
  };
  for (const name of Object.keys(storage.texts.readUnder(prefix)).filter(isDropped))
    storage.texts.remove(prefix + name);
  await databaseOf(storage)
    .then(async (db) => {
      const keys = await db.getAllKeys('kept', IDBKeyRange.bound(prefix, `${prefix}\uffff`));
      await Promise.all(keys.filter((key) => isDropped(key.slice(prefix.length))).map((key) => db.delete('kept', key)));
    })
    .catch(() => undefined);
}
