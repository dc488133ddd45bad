import type { LogEvent } from 'kysely';

// The SQLite driver gives no code with an error from a statement that returns rows, so these go by SQLite's own words.
const SQLITE_BUSY = /^database is locked/;
const SQLITE_MESSAGES =
  /^(database (table )?is locked|attempt to write a readonly database|disk I\/O error|database disk image is malformed|database or disk is full|unable to open database file|file is not a database|the database file is gone)/;
/** Classes of SQLSTATE: connection, read-only transaction, authorization, resources, operator, system. Then the network's. */
const POSTGRES_CODES =
  /^(08...|25006|28...|53...|57...|58...|ECONN\w+|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** `pg` gives these no code. */
const POSTGRES_MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded|Query read timeout)/;

const SQLITE_UNWRITABLE = /^(database or disk is full|disk I\/O error|attempt to write a readonly database)/;
/** A full disk, and a standby. */
const POSTGRES_UNWRITABLE = ['53100', '25006'];
/** With no write since, a refusal is forgotten after this long. */
const REFUSAL_MEMORY_MS = 300_000;

/** Whether an error is the database being down or full, and not a bug. */
export function isStorageFailure(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return SQLITE_MESSAGES.test(message) || POSTGRES_CODES.test(code) || POSTGRES_MESSAGES.test(message);
}

/** Whether SQLite turned a statement away because another process is writing. */
export function isBusy(error: unknown): boolean {
  return error instanceof Error && SQLITE_BUSY.test(error.message);
}

/** Learns from a database's log of statements whether it can be read but not written. */
export function watchWrites(): { log(event: LogEvent): void; areRefused(): boolean } {
  let refusedAt = -Infinity;
  return {
    log(event) {
      if (event.level === 'error') {
        const { code = '', message } = event.error as NodeJS.ErrnoException;
        if (SQLITE_UNWRITABLE.test(message) || POSTGRES_UNWRITABLE.includes(code)) refusedAt = performance.now();
      } else if (event.query.query.kind === 'InsertQueryNode') refusedAt = -Infinity;
    },
    areRefused: () => performance.now() - refusedAt < REFUSAL_MEMORY_MS,
  };
}
