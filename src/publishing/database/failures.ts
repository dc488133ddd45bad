/** Busy, locked, read-only, I/O error, corrupt, full, cannot open, not a database. */
const SQLITE_CODES = new Set([5, 6, 8, 10, 11, 13, 14, 26]);
/** Classes of SQLSTATE: connection, read-only transaction, authorization, resources, operator, system. Then the network's. */
const POSTGRES_CODES =
  /^(08...|25006|28...|53...|57...|58...|ECONN\w+|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** `pg` gives these no code. */
const POSTGRES_MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded|Query read timeout)/;

/** Whether an error is the database being down or full, and not a bug. */
export function isStorageFailure(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { errcode = 0, code = '' } = error as { errcode?: number; code?: string };
  return SQLITE_CODES.has(errcode & 0xff) || POSTGRES_CODES.test(code) || POSTGRES_MESSAGES.test(error.message);
}
