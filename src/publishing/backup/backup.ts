import { createWriteStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { MIGRATIONS } from '../../store/migrate.ts';
import type { Database } from '../../store/tables.ts';
import type { Publisher } from '../publisher.ts';
import { identityOf, siteIdentity } from '../site.ts';
import { FORMAT, type Header, readOpening, type Trailer } from './file.ts';
import { readBatches } from './rows.ts';

export interface BackupOptions {
  /** Replaces another site's backup. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
}

/** Writes the site as it is at one moment, while servers go on. An earlier backup is replaced only by a whole one. */
export async function writeBackup(
  { db, now }: Publisher,
  path: string,
  { force = false, signal }: BackupOptions = {},
): Promise<{ rows: number } | Refusal> {
  const refusal = await checkReplaceable(path, await siteIdentity(db), force);
  if (refusal) return refusal;
  await removeAbandoned(path);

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
      .execute((snapshot) =>
        // Private, because it holds the seed and the puzzles to come.
        pipeline(lines(snapshot), createWriteStream(partial, { mode: 0o600, flush: true }), { signal }),
      );
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return { rows };
}

async function checkReplaceable(path: string, identity: string, force: boolean): Promise<Refusal | undefined> {
  const file = await stat(path).catch(() => undefined);
  if (!file || (file.isFile() && file.size === 0)) return undefined;
  const { header, seed } = file.isFile() ? await readOpening(path) : {};
  if (!header) return refuse('file', `${path} exists and is not a backup. Choose another name.`);
  if (force || !seed || identityOf(seed) === identity) return undefined;
  return refuse(
    'other-site',
    `${path} is the backup of another site (${identityOf(seed)}, and this is ${identity}). ` +
      'Check RECKON_DATABASE, choose another name, or add --force to replace it.',
  );
}

/** Clears away what killed backups left in this folder, under any name: one with the date in it is never used again. */
async function removeAbandoned(path: string): Promise<void> {
  const folder = dirname(path);
  for (const name of await readdir(folder)) {
    const [, target, pid] = /^(.*)\.(\d+)\.partial$/.exec(name) ?? [];
    if (!pid || isRunning(Number(pid))) continue;
    const file = join(folder, name);
    const isOurs = join(folder, target) === join(path) || (await readOpening(file).catch(() => undefined))?.header;
    if (isOurs) await rm(file, { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
