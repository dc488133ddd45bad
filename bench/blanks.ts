import { countBlanks, solveBlanks } from '../dist/library/index.js';
import { progressBar } from '../src/cli/kit/output.ts';
import { orThrow } from '../src/core/refusal.ts';
import { explain } from '../src/games/blanks/explain/explain.ts';
import { APPROACHES } from '../src/games/blanks/explain/explanation.ts';
import { BLANKS_LEVELS, type BlanksLevel, type BlanksPuzzle } from '../src/games/blanks/puzzle.ts';
import { keyMaker } from '../src/games/blanks/rules/filling.ts';
import { readTemplate } from '../src/games/blanks/rules/read-template.ts';
import { enumerateHits } from '../src/games/blanks/workshop/enumerate.ts';
import { generateSeries } from '../src/jobs/series.ts';
import { runJobHere } from '../src/jobs/table.ts';
import { duration, type Row, timeOnce, times, timeWarm } from './measure.ts';

const EIGHT_BLANKS = '_*_*_+_*_*_-_*_=1201';
const GENERATED = 1000;
const EXPLAINED = 500;

/** The plain enumeration really tries all 10⁸ fillings, which takes a minute or more. */
async function besideEnumeration(): Promise<Row> {
  const template = orThrow(readTemplate(EIGHT_BLANKS));
  let count = 0;
  const plain = await timeOnce(() => {
    count = new Set(enumerateHits(template).map(keyMaker(template))).size;
  });
  const query = { equation: EIGHT_BLANKS };
  if (countBlanks(query).count !== count) throw new Error('The solver and the plain enumeration disagree');
  const solver = timeWarm(() => countBlanks(query));
  return {
    job: `Count \`${EIGHT_BLANKS}\``,
    result: duration(solver),
    beside: `plain enumeration ${duration(plain)}: ${times(plain / solver)} as fast`,
  };
}

function timed(verb: string, equation: string, work: typeof countBlanks): Row {
  const job = `${verb} the ${work({ equation }).count.toLocaleString('en-US')} solutions of \`${equation}\``;
  return { job, result: duration(timeWarm(() => work({ equation }), { iterations: 3 })) };
}

async function generateAndExplain(level: BlanksLevel): Promise<Row[]> {
  let puzzles: BlanksPuzzle[] = [];
  const generating = await timeOnce(async () => {
    const series = { game: 'blanks', level, count: GENERATED, seed: 'bench' } as const;
    const onProgress = progressBar(`Generating ${level} puzzles`);
    puzzles = orThrow(await generateSeries(runJobHere, series, { onProgress })) as BlanksPuzzle[];
  });
  const startedAt = performance.now();
  const explained = puzzles.slice(0, EXPLAINED).map((puzzle) => orThrow(explain(puzzle)));
  const explaining = performance.now() - startedAt;
  const percent = ({ length }: readonly unknown[]): string => `${Math.round((100 * length) / EXPLAINED)}%`;
  const short = explained.filter(
    ({ steps }) => steps.flatMap((step) => [step, ...(step.table?.rows ?? [])]).length <= 12,
  );
  const shares = APPROACHES.map((name) => `${name} ${percent(explained.filter(({ approach }) => approach === name))}`);
  return [
    { job: `Generate and verify 1,000 different ${level} puzzles`, result: duration(generating) },
    {
      job: `Explain and check a ${level} puzzle, mean of ${EXPLAINED}`,
      result: duration(explaining / EXPLAINED),
      beside: `${percent(short)} within 12 steps and rows; ${shares.join(', ')}`,
    },
  ];
}

export async function run(): Promise<Row[]> {
  const rows = [
    await besideEnumeration(),
    timed('Count', '_-_+_+_-_+_+_-_+_=13', countBlanks),
    timed('List', '_-_-_-_-_-_-_=-18', solveBlanks),
  ];
  for (const level of BLANKS_LEVELS) rows.push(...(await generateAndExplain(level)));
  return rows;
}
