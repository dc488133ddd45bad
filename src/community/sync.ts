import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { isRefusal } from '../core/refusal.ts';
import { MAX_BATCH_BYTES } from '../formats/batch.ts';
import { addDays } from '../formats/dates.ts';
import type { Exchange, ExchangeReply } from '../formats/sync.ts';
import { CODE_SYMBOLS, makeSyncCode, parseSyncCode } from '../formats/sync-code.ts';
import { MAX_MEGABYTES_PER_CODE, refuseSync, type SyncRefusal } from '../formats/sync-refusals.ts';
import { type Publisher, today } from '../publishing/publisher.ts';
import { hashOf } from '../store/secret-hash.ts';
import type { Database, SyncCodesTable } from '../store/tables.ts';
import { claimShare, isFull, type Room } from './allowance.ts';

const MEGABYTE = 1_000_000;
const SITE_MEGABYTES = 2000;
/** What a row costs besides its batch, so that many tiny batches also reach the limit. */
const ROW_SIZE = 200;
/** What a code costs. It is more than its row takes, which keeps codes few enough to be added up. */
const CODE_SIZE = 2000;
const MAX_IDLE_DAYS_OF_EMPTY_CODE = 30;
/** More than any one batch, so that every page holds at least one. */
const PAGE_SIZE = 2 * MAX_BATCH_BYTES;

interface SyncStore extends Publisher {
  /** The room for all codes together. */
  readonly syncMegabytes?: number;
}

/** A code is too long to guess, so a plain hash is enough to keep it out of the database. */
function hashOfCode(code: string): string {
  return hashOf(parseSyncCode(code) ?? '');
}

export function syncRoom({ syncMegabytes = SITE_MEGABYTES }: SyncStore): Room {
  return {
    name: 'sync',
    capacity: syncMegabytes * MEGABYTE,
    async measure(db) {
      const { bytes, codes } = await db
        .selectFrom('sync_codes')
        .select(({ fn }) => [fn.sum('size').as('bytes'), fn.countAll().as('codes')])
        .executeTakeFirstOrThrow();
      return Number(bytes) + Number(codes) * CODE_SIZE;
    },
  };
}

export async function startSync(store: SyncStore, address: string): Promise<{ code: string } | SyncRefusal> {
  const room = syncRoom(store);
  if (await isFull(store, room)) return refuseSync('site-full');
  return store.db.transaction().execute(async (db) => {
    if (!(await claimShare({ ...store, db }, room, address, CODE_SIZE))) return refuseSync('address-full');
    const code = makeSyncCode(randomBytes(CODE_SYMBOLS));
    await db
      .insertInto('sync_codes')
      .values({ hash: hashOfCode(code), size: 0, created_at: store.now().toISOString(), used_on: today(store) })
      .execute();
    return { code };
  });
}

/** Adds the device's batch, if it has one, and returns the next page of those that it has not seen. */
export function exchange(
  store: SyncStore,
  { code, cursor, batch }: Exchange,
  address: string,
): Promise<ExchangeReply | SyncRefusal> {
  const hash = hashOfCode(code);
  const [from, tag] = cursor ? [Number.parseInt(cursor, 10), cursor.split('.')[1]] : [0];

  const work = async (db: Database): Promise<ExchangeReply | SyncRefusal> => {
    // Writers take turns at the code's row, so batches commit in the order of their positions and no cursor skips one.
    if (batch) await db.updateTable('sync_codes').set({ hash }).where('hash', '=', hash).execute();
    const known = await db.selectFrom('sync_codes').selectAll().where('hash', '=', hash).executeTakeFirst();
    if (!known) return refuseSync('unknown-code');
    if (known.erased_at) return refuseSync('erased');
    if (known.size === 0 && known.used_on !== today(store)) {
      await db
        .updateTable('sync_codes')
        .set({ used_on: today(store) })
        .where('hash', '=', hash)
        .execute();
    }

    const batches = db.selectFrom('sync_batches').where('hash', '=', hash);
    if (tag && (await batches.select('tag').where('position', '=', from).executeTakeFirst())?.tag !== tag) {
      return refuseSync('unknown-cursor');
    }
    const size = batch ? await append({ ...store, db }, known, batch, address) : known.size;
    if (isRefusal(size)) return size;

    const page = await batches
      .select(['position', 'tag', 'batch'])
      .where('position', '>', from)
      .where('position', '<=', Math.min(size, from + PAGE_SIZE))
      .orderBy('position')
      .execute();
    const last = page.at(-1);
    return {
      batches: page.filter(({ position }) => position <= known.size).map((row) => row.batch),
      cursor: last ? `${last.position}.${last.tag}` : cursor,
      more: last !== undefined && last.position < size,
    };
  };
  return batch ? store.db.transaction().execute(work) : work(store.db);
}

/** A batch's position is the size of its code's history with it. Returns that. */
async function append(
  store: SyncStore,
  { hash, size }: SyncCodesTable,
  batch: string,
  address: string,
): Promise<number | SyncRefusal> {
  const { db } = store;
  const room = syncRoom(store);
  const position = size + batch.length + ROW_SIZE;
  if (position > MAX_MEGABYTES_PER_CODE * MEGABYTE) return refuseSync('code-full');
  // Adding up every code is too slow to do for each batch.
  const beginsMegabyte = Math.ceil(position / MEGABYTE) > Math.ceil(size / MEGABYTE);
  if (beginsMegabyte && (await isFull(store, room))) return refuseSync('site-full');
  if (!(await claimShare(store, room, address, position - size))) return refuseSync('address-full');
  await db.updateTable('sync_codes').set({ size: position }).where('hash', '=', hash).execute();
  await db
    .insertInto('sync_batches')
    .values({ hash, position, tag: randomBytes(8).toString('hex'), batch })
    .execute();
  return position;
}

/** Deletes a code's batches. Its row stays as a tombstone, so that no other device sends them again. */
export async function eraseSync({ db, now }: Publisher, code: string): Promise<void> {
  const hash = hashOfCode(code);
  await db.transaction().execute(async (erasing) => {
    await erasing
      .updateTable('sync_codes')
      .set({ size: 0, erased_at: now().toISOString() })
      .where('hash', '=', hash)
      .execute();
    await erasing.deleteFrom('sync_batches').where('hash', '=', hash).execute();
  });
}

/** Drops the codes that were never sent anything and that no device asks for any more. Histories and tombstones stay. */
export async function expireEmptyCodes(publisher: Publisher): Promise<void> {
  const day = today(publisher);
  const empty = sql<boolean>`size = 0 and erased_at is null`;
  // A code from before days of use were kept has its full time from now.
  await publisher.db
    .updateTable('sync_codes')
    .set({ used_on: day })
    .where(empty)
    .where('used_on', 'is', null)
    .execute();
  await publisher.db
    .deleteFrom('sync_codes')
    .where(empty)
    .where('used_on', '<', addDays(day, -MAX_IDLE_DAYS_OF_EMPTY_CODE))
    .execute();
}
