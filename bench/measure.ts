import { execFileSync, spawnSync } from 'node:child_process';
import { Bench } from 'tinybench';

export { RECKON } from '../tests/support/reckon.ts';

export interface BenchOptions {
  /** The path of panzi/numbers, built elsewhere. */
  readonly peer?: string;
}

/** One line of the report. */
export interface Row {
  readonly job: string;
  readonly result: string;
  /** What it was measured beside, and how it compares. */
  readonly beside?: string;
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

export function duration(milliseconds: number): string {
  return milliseconds >= 1000 ? `${(milliseconds / 1000).toFixed(2)} s` : `${Number(milliseconds.toPrecision(3))} ms`;
}

export function times(ratio: number): string {
  return `${Number(ratio.toPrecision(3))}×`;
}

/** A clock that runs only while this process does, on any of its threads. */
export function processorNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median time of a warm function, in milliseconds. */
export function timeWarm(
  work: () => unknown,
  { time = 300, iterations = 7, now = () => performance.now() } = {},
): number {
  const bench = new Bench({ now, time, iterations, warmupTime: time / 3, warmupIterations: 2, throws: true });
  const [{ result }] = bench.add('work', work, { async: false }).runSync();
  if (result.state !== 'completed') throw new Error(`The benchmark ended as ${result.state}`);
  return result.latency.p50;
}

/** The time of one run, in milliseconds. */
export async function timeOnce(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The median time of a whole process, in milliseconds, with its output thrown away. */
export function timeProcess(command: string, args: readonly (string | number)[], runs = 5): number {
  return median(
    Array.from({ length: runs }, () => {
      const startedAt = performance.now();
      const { status, error, stderr } = spawnSync(command, args.map(String), { stdio: ['ignore', 'ignore', 'pipe'] });
      if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')} failed: ${stderr}`);
      return performance.now() - startedAt;
    }),
  );
}

/** The processor time of a whole process and its threads, in milliseconds. A short one is run often, for the mean. */
export function timeProcessor(command: string, args: readonly (string | number)[], runs = 1): number {
  // Node does not tell a child's processor time, and the shell does. Its start-up file would be counted too.
  const script = `for run in {1..${runs}}; do "$@" >/dev/null 2>&1 || exit; done; times`;
  const printed = execFileSync('bash', ['--norc', '-c', script, 'bash', command, ...args.map(String)], {
    encoding: 'utf8',
  });
  const [user, system] = [...printed.matchAll(/(\d+)m(\d+)[.,](\d{3})s/g)]
    .slice(2)
    .map(([, minutes, seconds, rest]) => 60_000 * Number(minutes) + 1000 * Number(seconds) + Number(rest));
  return user + system >= 100 ? (user + system) / runs : timeProcessor(command, args, 4 * runs);
}

/** The most memory that a Node process held, in megabytes. */
export function peakMegabytes(args: readonly (string | number)[], env = {}): number {
  const report = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const { status, stderr } = spawnSync(process.execPath, ['--import', report, ...args.map(String)], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return Math.round(Number(`${stderr}`.trim().split('\n').at(-1)) / 1024);
}
