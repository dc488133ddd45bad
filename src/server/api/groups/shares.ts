import type { Context } from 'hono';
import { GroupError, turnAway } from '../../../community/groups/refusal.ts';
import type { Meter } from '../../../community/groups/replay.ts';
import type { RunJob } from '../../../jobs/table.ts';
import { waitingLine } from '../../../jobs/waiting-line.ts';
import type { ServerContext } from '../../context.ts';
import { clientAddress } from '../../http/address.ts';
import { limitRate, MAX_PLAYERS_PER_ADDRESS } from '../../http/limits.ts';

/* What one address may take of a server's time. A school is one address, and must never come near these. */

const MAX_READS_A_MINUTE = 60 * MAX_PLAYERS_PER_ADDRESS;
const MAX_WAITS = 4 * MAX_PLAYERS_PER_ADDRESS;
const MAX_THREAD_MS_A_MINUTE = 20_000;
const MAX_WORKER_MS_A_MINUTE = 30_000;
const MAX_JOB_MS = 15_000;
/** Of a worker's time, for all the puzzles of one task. */
const MAX_TASK_MS = 120_000;
/** Tasks being composed, or tables being worked out. */
const MAX_IN_LINE = 100;
const MAX_WRONG_CODES_A_MINUTE = 100;
const MAX_KNOWN_CODES = 20_000;

type Around = <Result>(c: Context, work: () => Promise<Result>) => Promise<Result>;

export interface Shares {
  countRead(c: Context): void;
  meter(c: Context): Meter;
  /** For one request's jobs. An address has one worker at a time, so the others are always free of it. */
  jobs(c: Context): RunJob;
  /** For a table that reads much. */
  readonly tabulate: Around;
  readonly wait: Around;
  /** Says that this address has the code by right. */
  vouchFor(c: Context, code: string): void;
  /** After too many wrong codes an address can use only those vouched for, so no pupil can lock the class out. */
  tryCode<Result>(c: Context, code: string, work: () => Promise<Result>): Promise<Result>;
}

/** Lets each address run so much work at once, with so much in all running or waiting. */
function linesByAddress({ trustedProxies }: ServerContext, atOnce: number, inAll: number): Around {
  const lines = new Map<string, { readonly inTurn: ReturnType<typeof waitingLine>; length: number }>();
  return async (c, work) => {
    const address = clientAddress(c, trustedProxies);
    const line = lines.get(address) ?? { inTurn: waitingLine(atOnce), length: 0 };
    if (line.length >= inAll) {
      c.header('Retry-After', '10');
      turnAway('busy');
    }
    lines.set(address, line);
    line.length++;
    try {
      return await line.inTurn(work);
    } finally {
      if (--line.length === 0) lines.delete(address);
    }
  };
}

export function shareOut(context: ServerContext): Shares {
  const busy = (): Error => new GroupError('busy');
  const reads = limitRate(context, MAX_READS_A_MINUTE, busy);
  const thread = limitRate(context, MAX_THREAD_MS_A_MINUTE, busy);
  const workers = limitRate(context, MAX_WORKER_MS_A_MINUTE, busy);
  const wrongCodes = limitRate(context, MAX_WRONG_CODES_A_MINUTE, () => new GroupError('too-many-tries'));
  const atWorker = linesByAddress(context, 1, MAX_IN_LINE);
  const atTable = linesByAddress(context, 1, MAX_IN_LINE);
  const known = new Set<string>();
  const keyOf = (c: Context, code: string): string => `${clientAddress(c, context.trustedProxies)} ${code}`;

  function vouchFor(c: Context, code: string): void {
    const key = keyOf(c, code);
    known.delete(key);
    if (known.add(key).size > MAX_KNOWN_CODES) known.delete(known.values().next().value as string);
  }

  return {
    countRead(c) {
      reads.require(c);
      reads.count(c, 1);
    },
    meter: (c) => (milliseconds) => {
      thread.count(c, milliseconds);
      thread.require(c);
    },
    jobs(c) {
      let spent = 0;
      return (name, input) =>
        atWorker(c, async (): Promise<never> => {
          // A task that has begun is finished, or a large one could never be set.
          if (spent === 0) workers.require(c);
          const deadlineMs = Math.max(1, Math.min(MAX_JOB_MS, Math.round(MAX_TASK_MS - spent)));
          const start = performance.now();
          const result = await context.runJob(name, input, { deadlineMs, signal: c.req.raw.signal });
          const taken = performance.now() - start;
          spent += taken;
          workers.count(c, taken);
          return result as never;
        });
    },
    tabulate: (c, work) =>
      atTable(c, async () => {
        thread.require(c);
        const start = performance.now();
        return work().finally(() => thread.count(c, performance.now() - start));
      }),
    wait: linesByAddress(context, MAX_WAITS, MAX_WAITS),
    vouchFor,
    async tryCode(c, code, work) {
      if (!known.has(keyOf(c, code))) wrongCodes.require(c);
      try {
        const result = await work();
        vouchFor(c, code);
        return result;
      } catch (error) {
        if (error instanceof GroupError && error.code === 'unknown-code') wrongCodes.count(c, 1);
        throw error;
      }
    },
  };
}
