import { countTargets, reachTargets, solveReach, solveTiles, solveTilesAsText } from '../dist/library/index.js';
import { seededRandom } from '../src/core/random.ts';
import { countdownSelections } from '../tests/support/selections.ts';
import { type Board, randomBoards } from './boards.ts';
import {
  type BenchOptions,
  duration,
  median,
  processorNow,
  RECKON,
  type Row,
  timeProcess,
  timeProcessor,
  times,
  timeWarm,
} from './measure.ts';

/** One job on several boards. The peer is asked for `range`, or else for the board's target. */
interface Job {
  readonly name: string;
  readonly boards: readonly Board[];
  readonly range?: string;
}

/** Small faces and a small target give the most solutions. */
const DENSEST: Board[] = [
  { tiles: [1, 2, 3, 4, 5, 6, 8], target: 12 },
  { tiles: [2, 3, 4, 5, 6, 7, 8], target: 10 },
  { tiles: [1, 2, 3, 4, 6, 7, 9], target: 8 },
];

/** As many with small faces and targets, and so with tens of thousands of solutions, as with large ones. */
const SEVENS = [...randomBoards(6, 7, 13, [20, 150]), ...randomBoards(6, 7, 25, [100, 999])];
const EIGHTS = randomBoards(3, 8, 25, [500, 500]);

function countdownRounds(): Board[] {
  const random = seededRandom('countdown');
  const selections = countdownSelections();
  return Array.from({ length: 20 }, () => ({
    tiles: selections[random.between(0, selections.length - 1)],
    target: random.between(101, 999),
  }));
}

const geometricMean = (ratios: readonly number[]): number =>
  ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);

/** The peer's processor time on each board, less what it takes to start and solve nothing. */
function peerTimes(peer: string, { boards, range }: Job): number[] {
  const idle = timeProcessor(peer, ['-t', 1, 1, 1]);
  return boards.map(({ tiles, target }) => timeProcessor(peer, ['-t', 1, range ?? target, ...tiles]) - idle);
}

function ratios(theirs: readonly number[], ours: readonly number[]): string {
  const each = theirs.map((time, index) => time / ours[index]);
  return each.length > 1 ? `${times(geometricMean(each))}, lowest ${times(Math.min(...each))}` : times(each[0]);
}

function warm(peer: string | undefined, job: Job, work: (board: Board) => unknown): Row {
  timeWarm(() => job.boards.map(work), { time: 600, iterations: 2, now: processorNow });
  const ours = job.boards.map((board) => timeWarm(() => work(board), { time: 100, now: processorNow }));
  const theirs = peer && peerTimes(peer, job);
  return {
    job: `${job.name}, warm`,
    result: duration(median(ours)),
    beside: theirs && `peer ${duration(median(theirs))}: ${ratios(theirs, ours)}`,
  };
}

/** V8 compiles on other threads, so a whole process takes more processor time than time by the clock. */
function wholeProcess(peer: string | undefined, job: Job, runs = 5): Row {
  const commands = job.boards.map(({ tiles, target }) =>
    job.range ? [RECKON, 'tiles', 'targets', ...tiles] : [RECKON, 'tiles', 'solve', ...tiles, '--target', target],
  );
  const byClock = commands.map((args) => timeProcess(process.execPath, args, runs));
  const byProcessor = commands.map((args) => timeProcessor(process.execPath, args));
  const theirs = peer && peerTimes(peer, job);
  return {
    job: `${job.name}, whole process`,
    result: `${duration(median(byClock))} (processor ${duration(median(byProcessor))})`,
    beside:
      theirs &&
      `peer ${duration(median(theirs))}: ${ratios(theirs, byClock)} (processor ${ratios(theirs, byProcessor)})`,
  };
}

export async function run({ peer }: BenchOptions): Promise<Row[]> {
  const joined = (board: Board): string => solveTiles(board).solutions.join('\n');
  const rounds = countdownRounds();
  const sparse = EIGHTS.map(({ tiles }) => ({ tiles, target: 4871 }));
  const usual = { from: 101, to: 999 };
  // These come first, since starting a process takes longer once this one holds much memory.
  const wholeProcesses = [
    wholeProcess(peer, { name: 'Eight tiles, sparse (→ 4871)', boards: sparse }),
    wholeProcess(peer, { name: 'Eight tiles, dense (→ 500)', boards: EIGHTS }),
    wholeProcess(peer, { name: '`tiles targets` 1–999, seven tiles', boards: SEVENS.slice(4, 8), range: '1..999' }),
    wholeProcess(peer, { name: '`tiles targets` 1–999, eight tiles', boards: EIGHTS.slice(0, 1), range: '1..999' }, 1),
  ];
  return [
    warm(peer, { name: 'Seven tiles, `solveTilesAsText`', boards: SEVENS }, solveTilesAsText),
    warm(peer, { name: 'The densest seven-tile boards, `solveTilesAsText`', boards: DENSEST }, solveTilesAsText),
    warm(peer, { name: 'Seven tiles, `solveTiles` and a join', boards: SEVENS }, joined),
    warm(peer, { name: 'The densest seven-tile boards, `solveTiles` and a join', boards: DENSEST }, joined),
    ...wholeProcesses,
    warm(peer, { name: '`countTargets` 101–999, six tiles', boards: rounds, range: '101..999' }, ({ tiles }) =>
      countTargets({ tiles, ...usual }),
    ),
    warm(peer, { name: '`reachTargets` 101–999, six tiles', boards: rounds, range: '101..999' }, ({ tiles }) =>
      reachTargets({ tiles, ...usual }),
    ),
    warm(peer, { name: '`solveReach`, a Countdown round', boards: rounds }, solveReach),
  ];
}
