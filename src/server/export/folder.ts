import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { RefusalError, refuse } from '../../core/refusal.ts';
import { newerVersion } from '../../store/migrate.ts';

/** Lists the files that are the export's own. It never changes or removes any other. */
export const RECORD_FILE = '.reckon-export.json';
const RECORD_VERSION = 1;
/** A file that is replaced is written under this name first, so that a host never serves half of one. */
const PARTIAL_FILE = '.reckon-export.partial';

/** Below the folder: no part of it is empty or starts with a dot. */
const PLAIN_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;
const recordSchema = z.object({
  files: z.array(z.string().check(z.regex(PLAIN_PATH))),
  stamps: z.record(z.string(), z.string()),
});
type ExportRecord = z.infer<typeof recordSchema>;

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** A new file needs no `PARTIAL_FILE`: it is written before anything links to it. */
function create(path: string, content: Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function readRecord(path: string): ExportRecord {
  if (!exists(path)) return { files: [], stamps: {} };
  const text = readFileSync(path, 'utf8');
  const version = Number(/"version":\s*(\d+)/.exec(text)?.[1]);
  if (version > RECORD_VERSION) throw new RefusalError(newerVersion('export in this folder', version));
  try {
    return recordSchema.parse(JSON.parse(text));
  } catch {
    throw new RefusalError(refuse('record', `${path} is damaged. Export into an empty folder.`));
  }
}

/** A folder that holds an export, and perhaps other people's files too. */
export class ExportFolder {
  private readonly root: string;
  private readonly files: readonly string[];
  private readonly before: ExportRecord;
  private readonly stale: readonly string[];
  private readonly stamps: Record<string, string> = {};
  private readonly owned: ReadonlySet<string>;
  private written = 0;

  /**
   * Takes these files for its own. Before changing anything it refuses if somebody else's is in the way, and shows
   * `checkRemoval` the earlier export's files that would go.
   */
  constructor(root: string, files: readonly string[], checkRemoval: (stale: readonly string[]) => void) {
    if (statSync(root, { throwIfNoEntry: false })?.isFile())
      throw new RefusalError(refuse('folder', `${root} is a file, not a folder.`));
    this.root = root;
    this.files = files;
    this.before = readRecord(join(root, RECORD_FILE));
    const owned = new Set(this.before.files);
    this.owned = owned;
    const taken = exists(root) && files.find((file) => !owned.has(file) && exists(`${root}/${file}`));
    if (taken) {
      throw new RefusalError(
        refuse('taken', `${join(root, taken)} is not from an earlier export. Move it, or choose another folder.`),
      );
    }
    const current = new Set(files);
    this.stale = this.before.files.filter((file) => !current.has(file));
    checkRemoval(this.stale);
    // Recorded first and with no stamps, so that the next export can finish or undo one that was cut short.
    this.record({ files: [...new Set([...owned, ...files])], stamps: {} });
  }

  /** Leaves a file that already has this content untouched, so that tools which upload changes pass it by. */
  write(file: string, content: Buffer): void {
    const path = `${this.root}/${file}`;
    if (!this.owned.has(file)) create(path, content);
    else if (exists(path) && content.equals(readFileSync(path))) return;
    else this.replace(path, content);
    this.written++;
  }

  /** Notes the stamp of a group of files, and tells whether the last export left them whole with the same one. */
  isCurrent(group: string, stamp: string, files: readonly string[]): boolean {
    this.stamps[group] = stamp;
    return this.before.stamps[group] === stamp && files.every((file) => existsSync(`${this.root}/${file}`));
  }

  /** Removes what only earlier exports had. */
  finish(): { readonly written: number; readonly removed: number } {
    for (const file of this.stale) this.remove(file);
    this.record({ files: [...this.files], stamps: this.stamps });
    return { written: this.written, removed: this.stale.length };
  }

  private remove(file: string): void {
    rmSync(join(this.root, file), { force: true });
    try {
      for (let folder = dirname(file); folder !== '.'; folder = dirname(folder)) rmdirSync(join(this.root, folder));
    } catch {
      // The first folder that still holds something ends the tidying.
    }
  }

  private record(record: ExportRecord): void {
    this.replace(join(this.root, RECORD_FILE), JSON.stringify({ version: RECORD_VERSION, ...record }));
  }

  private replace(path: string, content: Buffer | string): void {
    const partial = join(this.root, PARTIAL_FILE);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, content);
    renameSync(partial, path);
  }
}
