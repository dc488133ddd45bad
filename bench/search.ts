import assert from 'node:assert/strict';
import { reachTargets } from '../dist/library/index.js';
import { countdownSelections } from '../tests/support/selections.ts';
import { randomBoards } from './boards.ts';
import { duration, median, peakMegabytes, RECKON, type Row, timeProcess } from './measure.ts';

/** The search's jobs that no peer does alike. */

function withAllOperators(job: string, commands: readonly (string | number)[][]): Row {
  const calls = commands.map((command) => [RECKON, 'tiles', ...command, '--operators', 'all']);
  const samples = calls.map((args) => timeProcess(process.execPath, args, 1));
  const memory = Math.max(...calls.map((args) => peakMegabytes(args)));
  return {
    job: `All operators, up to five of seven tiles, whole process: ${job}`,
    result: `median ${duration(median(samples))}, slowest ${duration(Math.max(...samples))}, at most ${memory} MB`,
  };
}

/** Also a check, against the published totals. */
function everySelection(): Row {
  const selections = countdownSelections();
  const startedAt = performance.now();
  let from100 = 0;
  let from101 = 0;
  for (const tiles of selections) {
    const rows = reachTargets({ tiles, from: 100, to: 999 });
    from100 += rows.length;
    from101 += rows.length - Number(rows[0]?.target === 100);
  }
  const result = duration(performance.now() - startedAt);
  assert.deepEqual([selections.length, from101, from100], [13_243, 10_858_746, 10_871_986]);
  return { job: 'Countdown, the targets 100–999 of all 13,243 selections', result };
}

export async function run(): Promise<Row[]> {
  const boards = randomBoards(15, 7, 15, [100, 3000]);
  const solves = boards.map(({ tiles, target }) => ['solve', ...tiles, '--target', target]);
  return [
    everySelection(),
    withAllOperators('one target, 15 random boards', solves),
    withAllOperators('the targets 1–100', [['targets', ...boards[0].tiles, '--to', 100]]),
  ];
}
