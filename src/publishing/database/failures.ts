// The SQLite driver gives no code with an error from a statement that returns rows, so these go by SQLite's own words.
const SQLITE_BUSY = /^database is locked/;
const SQLITE_MESSAGES =
  /^(database (table )?is locked|attempt to write a readonly database|disk I\/O error|database disk image is malformed|database or disk is full|unable to open database file|file is not a database)/;
/** Classes of SQLSTATE: connection, read-only transaction, authorization, resources, operator, system. Then the network's. */
const POSTGRES_CODES =
  /^(08...|25006|28...|53...|57...|58...|ECONN\w+|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** `pg` gives these no code. */
const POSTGRES_MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded|Query read timeout)/;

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
