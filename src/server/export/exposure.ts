import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { isPostgresUrl } from '../../store/open.ts';

/** A path's folder, and that one's, up to the root. */
function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** Refuses a folder from which a host would serve the database, also where a link leads to it. */
export function exposure(folder: string, database: string): Refusal | undefined {
  if (isPostgresUrl(database) || !existsSync(folder) || !existsSync(database)) return undefined;
  const root = realpathSync.native(folder);
  const holders = [resolve(database), realpathSync.native(database)].flatMap(foldersAbove);
  if (!holders.some((holder) => realpathSync.native(holder) === root)) return undefined;
  const cause = `${root} holds the database, so publishing it would give away the puzzles to come.`;
  return refuse('exposure', `${cause} Export into a folder of its own, such as public.`);
}
