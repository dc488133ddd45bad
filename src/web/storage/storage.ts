import type { DBSchema } from 'idb';
import type { HistoryEvent } from '../../formats/events.ts';

/** Where an app keeps what it must remember. Apps with separate storage know nothing of each other. */
export interface AppStorage {
  /** Whatever it listens to or holds open is let go when the signal aborts. */
  open(signal: AbortSignal): OpenStorage;
}

export interface OpenStorage {
  readonly texts: Texts;
  /** Rejects where there is none to be had. The next call tries again. */
  connection(): Promise<IDBDatabase>;
  /** Tells the others that have this storage open, in any tab, that it has changed. */
  tellOthers(): void;
  /** Calls `watcher` whenever another may have changed it. */
  watchOthers(watcher: () => void): void;
  /** Asks that it never be cleared to make room. */
  persist(): unknown;
}

/** Short texts by name, read and written at once. Nothing here fails. */
export interface Texts {
  read(name: string): string | undefined;
  /** Those whose names begin with a prefix, by the rest of their names. */
  readUnder(prefix: string): Record<string, string>;
  write(name: string, text: string): void;
  remove(name: string): void;
}

export interface Stores extends DBSchema {
  /** Each puzzle's events under its ID. One record a puzzle makes years of history quick to import and export. */
  history: { key: string; value: unknown };
  /** For each month, the outcomes of its daily puzzles: an index that can always be made again from `history`. */
  outcomes: { key: string; value: unknown };
  /** Whatever could not be read. */
  damaged: { key: number; value: unknown };
  /** Events that the sync server has yet to receive. */
  outbox: { key: number; value: HistoryEvent[] };
  /** Loaded days, practice puzzles and the state of sync. */
  kept: { key: string; value: unknown };
}
