import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { type Refusal, refuse } from '../../math/refusal.ts';
import { MIGRATIONS } from '../database/migrate.ts';
import type { Database } from '../database/tables.ts';
import type { Publisher } from '../publisher.ts';
import { FORMAT, type Header, readBatches, type Trailer } from './rows.ts';

/** Writes the site as it is at one moment, while servers go on. An earlier backup is replaced only by a whole one. */
export async function writeBackup({ db, now }: Publisher, path: string): Promise<{ rows: number } | Refusal> {
  if (await holdsSomethingElse(path)) return refuse('file', `${path} exists and is not a backup. Choose another name.`);

  let rows = 0;
  async function* lines(snapshot: Database): AsyncGenerator<string> {
    const header: Header = { format: FORMAT, version: MIGRATIONS.length, createdAt: now().toISOString() };
    yield `${JSON.stringify(header)}\n`;
    for await (const batch of readBatches(snapshot)) {
      rows += batch.rows.length;
      yield `${JSON.stringify(batch)}\n`;
    }
    yield `${JSON.stringify({ end: true, rows } satisfies Trailer)}\n`;
  }

  const partial = `${path}.${process.pid}.partial`;
  try {
    await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      // Private, because it holds the seed and the puzzles to come.
      .execute((snapshot) => pipeline(lines(snapshot), createWriteStream(partial, { mode: 0o600, flush: true })));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return { rows };
}

async function holdsSomethingElse(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  if (!file) return false;
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(100) });
    return !(await file.stat()).isFile() || (bytesRead > 0 && !buffer.includes(FORMAT));
  } finally {
    await file.close();
  }
}
