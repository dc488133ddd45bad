import pino from 'pino';
import { isStorageFailure } from '../store/failures.ts';
import type { ServerContext } from './context.ts';

/** The same line is not logged again for this long, so that an outage does not fill the disk. */
const QUIET_MS = 60_000;

/** Logs JSON lines to standard error. Of an error it takes only the message and trace: drivers attach rows and passwords. */
export function errorReporter(): ServerContext['reportError'] {
  const destination = pino.destination({ dest: 2, sync: true, maxLength: 2 ** 20 });
  // With the log's own disk full, the server should still answer.
  destination.on('error', () => {});
  const log = pino(
    { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination,
  );
  let logged = new Set<string>();
  let since = performance.now();

  return (error, during) => {
    if (performance.now() - since > QUIET_MS) [logged, since] = [new Set(), performance.now()];
    const message = error instanceof Error ? error.message || error.name : String(error);
    if (logged.has(during + message)) return;
    logged.add(during + message);
    log.error({ during, stack: error instanceof Error && !isStorageFailure(error) ? error.stack : undefined }, message);
  };
}
