import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../core/lists.ts';
import { batches } from './batches.ts';
import type { Database } from './tables.ts';

/** After a turn that several shared, the next waits this long for more. */
const GATHERING_MS = 25;

interface Asked<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Lets the requests that come together share one piece of work at the database, which gives a result for each item. One
 * turn runs at a time, so a crowd takes one connection, and the longer it grows, the less each costs. A turn begins after
 * its items were asked for, so nothing is ever out of date.
 */
export function together<Item, Result>(
  work: (db: Database, items: readonly Item[]) => Promise<readonly Result[]>,
): (db: Database, item: Item) => Promise<Result> {
  const lines = new WeakMap<Database, Asked<Item, Result>[]>();

  async function takeTurn(db: Database, turn: readonly Asked<Item, Result>[]): Promise<void> {
    try {
      for await (const batch of batches(turn)) {
        const items = batch.map(({ item }) => item);
        for (const [index, result] of (await work(db, items)).entries()) batch[index].resolve(result);
      }
    } catch (error) {
      for (const { reject } of turn) reject(error);
    }
  }

  async function serve(db: Database, line: Asked<Item, Result>[]): Promise<void> {
    lines.set(db, line);
    if (!db.isTransaction) await setImmediate();
    while (line.length > 0) {
      const turn = line.splice(0);
      await takeTurn(db, turn);
      if (turn.length > 1) await sleep(GATHERING_MS);
    }
    lines.delete(db);
  }

  return (db, item) =>
    new Promise((resolve, reject) => {
      const line = lines.get(db);
      if (line) line.push({ item, resolve, reject });
      else serve(db, [{ item, resolve, reject }]);
    });
}

/** Finds the rows that have a key in a column, with one query for all the keys that are asked for together. */
export function lookUpTogether<Column extends string, Row extends Record<Column, string>>(
  column: Column,
  query: (db: Database, keys: string[]) => { execute(): Promise<Row[]> },
): (db: Database, key: string) => Promise<readonly Readonly<Row>[]> {
  return together(async (db, keys) => {
    const byKey = groupBy(await query(db, [...new Set(keys)]).execute(), (row): string => row[column]);
    return keys.map((key) => byKey.get(key) ?? []);
  });
}
