import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import { type Publisher, today } from '../publishing/publisher.ts';
import type { Database } from '../store/tables.ts';

/*
 * Whatever anybody may write to without signing in is a `Room`. It has a capacity, and one network address may take only
 * a share of that in a day. Shares are counted in the database, so they hold across servers and restarts.
 */

const MAX_DAILY_SHARE = 0.02;

export interface Room {
  readonly name: string;
  /** In the room's own unit, such as bytes or reports. */
  readonly capacity: number;
  /** How much of the capacity is taken. */
  measure(db: Database): Promise<number>;
}

export async function isFull({ db }: Publisher, room: Room): Promise<boolean> {
  return (await room.measure(db)) >= room.capacity;
}

/**
 * Takes an amount from an address's share for today, or nothing if too little is left. Call it in the transaction that
 * stores the thing, after every other check, so that only what is stored counts.
 */
export async function claimShare(publisher: Publisher, room: Room, address: string, amount: number): Promise<boolean> {
  const { db } = publisher;
  const share = Math.floor(room.capacity * MAX_DAILY_SHARE);
  if (amount > share) return false;

  const day = today(publisher);
  const { seed } = await db.selectFrom('site').select('seed').executeTakeFirstOrThrow();
  // The table holds no address, and does not link one day's visitors to another's.
  const source = createHmac('sha256', seed).update(`allowance ${day} ${address}`).digest('base64url');
  const total = sql<number>`allowances.used + excluded.used`;
  const claimed = await db
    .insertInto('allowances')
    .values({ day, room: room.name, source, used: amount })
    .onConflict((conflict) =>
      conflict.columns(['day', 'room', 'source']).doUpdateSet({ used: total }).where(total, '<=', share),
    )
    .returning('day')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function forgetPastShares(publisher: Publisher): Promise<void> {
  await publisher.db.deleteFrom('allowances').where('day', '<', today(publisher)).execute();
}
