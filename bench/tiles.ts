import assert from 'node:assert/strict';
import { solveReach, solveTiles } from '../dist/library/index.js';
import { seededRandom } from '../src/core/random.ts';
import { print } from '../src/math/print.ts';
import { findIdeas, nearestValue, reachableTargets } from '../src/search/queries.ts';
import { COUNTDOWN, countdownSelections } from '../tests/support/selections.ts';
import { bruteForce } from '../tests/support/tiles-brute-force.ts';
import {
  type BenchOptions,
  duration,
  median,
  peakMegabytes,
  RECKON,
  type Row,
  timeProcess,
  times,
  timeWarm,
} from './measure.ts';

interface Board {
  readonly tiles: number[];
  readonly target: number;
}

const NAMED_BOARDS: Board[] = [
  { tiles: [2, 3, 5, 7, 8, 9, 12], target: 120 },
  { tiles: [3, 4, 6, 7, 11, 13, 25], target: 871 },
  { tiles: [2, 3, 4, 5, 7, 8, 9], target: 24 },
  { tiles: [2, 5, 6, 9, 14, 25, 50], target: 317 },
  { tiles: [3, 4, 4, 6, 7, 10, 11], target: 60 },
  { tiles: [3, 6, 7, 25, 50, 75, 100], target: 952 },
];

/** Small faces and a small target give the most solutions, so this is near the worst case for a listing. */
const DENSE_BOARD: Board = { tiles: [2, 3, 4, 5, 6, 7, 8], target: 10 };

function randomBoards(count: number, highestFace: number, lowestTarget: number, highestTarget: number): Board[] {
  const random = seededRandom('benchmark');
  return Array.from({ length: count }, () => ({
    tiles: Array.from({ length: 7 }, () => random.between(2, highestFace)).sort((a, b) => a - b),
    target: random.between(lowestTarget, highestTarget),
  }));
}

const nameOf = ({ tiles, target }: Board): string => `${tiles.join(' ')} → ${target}`;

/** Joined into one text, as the peer's output is. */
const listAsText = (board: Board): string => solveTiles(board).solutions.join('\n');

function meanOf(speedups: readonly number[]): string {
  return `geometric mean ${times(speedups.reduce((product, speedup) => product * speedup) ** (1 / speedups.length))}`;
}

function besidePeer(peer: string, title: string, boards: readonly Board[]): Row[] {
  const speedups: number[] = [];
  const rows = boards.map((board) => {
    const ours = timeWarm(() => listAsText(board));
    const theirs = timeProcess(peer, ['-t', 1, board.target, ...board.tiles]);
    speedups.push(theirs / ours);
    const beside = `peer ${duration(theirs)}: ${times(theirs / ours)}`;
    return { job: `${nameOf(board)}, ${solveTiles(board).total} solutions`, result: duration(ours), beside };
  });
  return [...rows, { job: `**${title}**`, result: meanOf(speedups), beside: `lowest ${times(Math.min(...speedups))}` }];
}

function besideBruteForce(): Row[] {
  console.log('\nNo --peer was given, so five-tile boards are compared with the plain brute force.');
  return NAMED_BOARDS.flatMap((board) => {
    const small = { tiles: board.tiles.slice(2), target: 24 };
    const ours = timeWarm(() => listAsText(small));
    const plain = timeWarm(() => bruteForce(small), { iterations: 3 });
    return [
      { job: nameOf(board), result: duration(timeWarm(() => listAsText(board))) },
      { job: nameOf(small), result: duration(ours), beside: `brute force ${duration(plain)}: ${times(plain / ours)}` },
    ];
  });
}

function wholeProcess(command: string, peer: string | undefined, peerArguments: string): Row {
  const args = [RECKON, ...command.split(' ')];
  const ours = timeProcess(process.execPath, args);
  const theirs = peer && timeProcess(peer, peerArguments.split(' '), 3);
  return {
    job: `\`reckon ${command}\``,
    result: `${duration(ours)}, ${peakMegabytes(args)} MB`,
    beside: theirs ? `peer ${duration(theirs)}: ${times(theirs / ours)}` : undefined,
  };
}

function allOperators(): Row {
  const commands = randomBoards(15, 15, 100, 3000).map(({ tiles, target }) => [
    RECKON,
    'tiles',
    'solve',
    ...tiles,
    '--target',
    target,
    '--operators',
    'all',
  ]);
  const samples = commands.map((args) => timeProcess(process.execPath, args, 1));
  const memory = Math.max(...commands.map(peakMegabytes));
  return {
    job: 'All operators, up to five of seven tiles, 15 random boards, whole process',
    result: `median ${duration(median(samples))}, slowest ${duration(Math.max(...samples))}, at most ${memory} MB`,
  };
}

/** One job on twenty random Countdown selections. `peerTarget` is how the peer is asked for the same. */
function sixTiles(job: string, work: (board: Board) => unknown, peer?: string, peerTarget?: string): Row {
  const random = seededRandom('countdown');
  const selections = countdownSelections();
  const boards = Array.from({ length: 20 }, () => ({
    tiles: selections[random.between(0, selections.length - 1)],
    target: random.between(101, 999),
  }));
  timeWarm(() => boards.map(work), { time: 1000 });
  const speedups: number[] = [];
  const ours = boards.map((board) => {
    const time = timeWarm(() => work(board), { time: 100 });
    if (peer) speedups.push(timeProcess(peer, ['-t', 1, peerTarget ?? board.target, ...board.tiles]) / time);
    return time;
  });
  return {
    job: `Countdown, 20 random selections: ${job}`,
    result: `median ${duration(median(ours))}`,
    beside: peer && `peer, with the time to launch it: ${meanOf(speedups)}, lowest ${times(Math.min(...speedups))}`,
  };
}

/** Also a check, against the published totals. */
function everySelection(): Row {
  const selections = countdownSelections();
  const startedAt = performance.now();
  let from100 = 0;
  let from101 = 0;
  for (const tiles of selections) {
    const rows = reachableTargets(tiles, 100, 999, COUNTDOWN);
    from100 += rows.length;
    from101 += rows.length - Number(rows[0]?.target === 100);
  }
  const result = duration(performance.now() - startedAt);
  assert.deepEqual([selections.length, from101, from100], [13_243, 10_858_746, 10_871_986]);
  return { job: 'Countdown, the targets 100–999 of all 13,243 selections', result };
}

function countdown(peer: string | undefined): Row[] {
  const ideasAsText = ({ tiles, target }: Board): string =>
    findIdeas(tiles, target, COUNTDOWN)
      .map((idea) => print(idea))
      .join('\n');
  return [
    sixTiles('every idea, as text', ideasAsText, peer),
    sixTiles('every idea, rated and in order (solveReach)', solveReach, peer),
    sixTiles('the targets 101–999', ({ tiles }) => reachableTargets(tiles, 101, 999, COUNTDOWN), peer, '101..999'),
    sixTiles('the nearest value', ({ tiles, target }) => nearestValue(tiles, target, COUNTDOWN)),
    everySelection(),
  ];
}

export async function run({ peer }: BenchOptions): Promise<Row[]> {
  for (const board of [...NAMED_BOARDS, ...NAMED_BOARDS]) listAsText(board);
  return [
    ...(peer
      ? [
          ...besidePeer(peer, 'Named boards', NAMED_BOARDS),
          ...besidePeer(peer, 'Random boards', randomBoards(10, 25, 10, 999)),
          ...besidePeer(peer, 'A dense board', [DENSE_BOARD]).slice(0, 1),
        ]
      : besideBruteForce()),
    wholeProcess('tiles solve 2 3 5 7 8 9 12 25 --target 4871', peer, '-t 1 4871 2 3 5 7 8 9 12 25'),
    wholeProcess('tiles targets 2 3 5 7 8 9 12 --from 1 --to 999', peer, '-t 1 1..999 2 3 5 7 8 9 12'),
    allOperators(),
    ...countdown(peer),
  ];
}
