import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sum } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { orThrow } from '../src/core/refusal.ts';
import { GUESS_LEVELS } from '../src/games/guess/puzzle.ts';
import { rowsToWin } from '../src/games/guess/workshop/challenge.ts';
import { reviewGuess } from '../src/games/guess/workshop/review.ts';
import { guessWorkshop } from '../src/games/guess/workshop/workshop.ts';
import { SLOTS, slotId } from '../src/games/slots.ts';
import { runJobHere } from '../src/jobs/table.ts';
import { duration, median, RECKON, type Row, timeOnce, timeProcess, timeWarm } from './measure.ts';

const TRIAL_PUZZLES = 500;

const REVIEWS = [
  { job: 'an ordinary game', answer: '(2+5)*3', moves: ['(4*6)-3', '(3+4)*3', '(2+5)*3'] },
  { job: 'the commonest daily target, six useless guesses', answer: '(2+5)-1', moves: Array(6).fill('(9*9)*9') },
  { job: 'the worst link: target 0, six useless guesses', answer: '(0*1)*3', moves: Array(6).fill('(9*9)*9') },
  { job: 'Long, an ordinary game', answer: '((2+5)*3)/7', moves: ['((4*6)-9)/5', '((1+8)*2)/6', '((2+5)*3)/7'] },
  {
    job: 'Long, the worst link: target 0, six useless guesses',
    answer: '((0*1)*3)*2',
    moves: Array(6).fill('((9*9)*9)*9'),
  },
];

const DRAFTS = [
  { job: 'Tiles Easy', game: 'tiles', level: 'easy', tiles: '2 3 5 7 8 9 12', center: '9', target: '24' },
  { job: 'Tiles Impossible', game: 'tiles', level: 'impossible', tiles: '2 3 5 7 8 9 12', center: '9', target: '720' },
  { job: 'Blanks, 3 blanks', game: 'blanks', equation: '_*_+_=47' },
  { job: 'Blanks, 8 blanks', game: 'blanks', equation: '_*_*_+_*_*_-_*_=1201' },
];

function reviews(): Row[] {
  return REVIEWS.map(({ job, answer, moves }) => {
    const { puzzle } = orThrow(guessWorkshop.compose({ game: 'guess', answer }));
    return { job: `Guess review, ${job}`, result: duration(timeWarm(() => reviewGuess({ puzzle, moves }))) };
  });
}

function rowsNeeded(): Row[] {
  return GUESS_LEVELS.map((level) => {
    const random = seededRandom(level);
    const rows = Array.from(
      { length: TRIAL_PUZZLES },
      () => rowsToWin(orThrow(guessWorkshop.generate(level, random)), 1, random)[0],
    );
    return {
      job: `${slotId({ game: 'guess', level })}, rows to win by guessing any equation that fits`,
      result: `${(sum(rows) / rows.length).toFixed(2)}, at most ${Math.max(...rows)}`,
    };
  });
}

async function medianOf(work: () => Promise<unknown>): Promise<string> {
  const samples: number[] = [];
  while (samples.length < 5) samples.push(await timeOnce(async () => orThrow(await work())));
  return duration(median(samples));
}

async function previews(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { job, ...draft } of DRAFTS) {
    rows.push({
      job: `/create, live solutions, ${job}`,
      result: await medianOf(async () => runJobHere('answers', orThrow(await runJobHere('compose', draft)).puzzle)),
      beside: `suggested targets: ${await medianOf(() => runJobHere('suggestTargets', draft))}`,
    });
  }
  return rows;
}

function worksheets(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'reckon-bench-'));
  const rows = SLOTS.map((slot) => {
    const args = [
      RECKON,
      'print',
      slot.game,
      '--level',
      slot.level,
      '--seed',
      'bench',
      '--out',
      join(folder, 'a.html'),
    ];
    const time = (count: number, runs: number): string =>
      duration(timeProcess(process.execPath, [...args, '--count', count], runs));
    return {
      job: `\`reckon print\`, 6 of ${slotId(slot)}, whole process`,
      result: time(6, 3),
      beside: `60: ${time(60, 1)}`,
    };
  });
  rmSync(folder, { recursive: true });
  return rows;
}

export async function run(): Promise<Row[]> {
  return [...rowsNeeded(), ...reviews(), ...(await previews()), ...worksheets()];
}
