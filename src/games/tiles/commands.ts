import { type Command, Option } from 'commander';
import { withAdvice } from '../../cli/kit/advice.ts';
import { addCommand, countingNumber, wholeNumber } from '../../cli/kit/options.ts';
import { ExitStatus, type JsonOption, progressBar, remark, report } from '../../cli/kit/output.ts';
import { submissionsIn } from '../../cli/kit/submissions.ts';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { grouped } from '../../language/numbers.ts';
import { worded } from '../../language/say.ts';
import { parseFaces } from '../kit/whole.ts';
import type { OperatorSet } from './puzzle.ts';
import { mostTiles } from './rules/board.ts';
import { boardFault } from './rules/board-fault.ts';
import { type Find, judge } from './rules/finds.ts';
import type { TilesCount, TilesSolutions } from './workshop/solve.ts';

interface BoardOptions extends JsonOption {
  readonly center?: number;
  readonly operators: OperatorSet;
  readonly maxTiles?: number;
}

const ADVICE = [
  ['search.overBudget', 'Ask for fewer tiles with --max-tiles'],
  ['tiles.tooManyToList', 'Use --count, or --max-tiles'],
] as const;

export function register(program: Command): void {
  const tiles = program.command('tiles').description('solve a Tiles board, survey its targets, or check solutions');

  addBoardOptions(
    addCommand(
      tiles,
      'solve <face...>',
      'list every distinct solution, shortest first',
      'reckon tiles solve 2 3 5 7 --target 24',
    ),
  )
    .requiredOption('--target <n>', 'the number to make', wholeNumber)
    .option('--max-tiles <n>', 'the most tiles in a solution', countingNumber)
    .option('--count', 'only count the solutions')
    .action(solve);

  addBoardOptions(
    addCommand(
      tiles,
      'targets <face...>',
      'count the solutions of each target that has any',
      'reckon tiles targets 2 3 5 7 --from 20 --to 30',
    ),
  )
    .option('--from <n>', 'the lowest target', wholeNumber, 1)
    .option('--to <n>', 'the highest target', wholeNumber, 999)
    .option('--max-tiles <n>', 'the most tiles in a solution', countingNumber)
    .action(survey);

  addBoardOptions(
    addCommand(
      tiles,
      'check <expression...>',
      'judge one player’s submissions in order; - reads lines from standard input',
      'reckon tiles check --tiles 2,3,5,7,8,9,12 --target 24 "3 x 8" "2 x 12"',
    ),
  )
    .requiredOption('--tiles <faces>', 'the board, such as 2,3,5,7,8,9,12')
    .requiredOption('--target <n>', 'the number to make', wholeNumber)
    // A submission such as `-9 * -8` gets a verdict like any other.
    .allowUnknownOption()
    .action(check);
}

function addBoardOptions(command: Command): Command {
  return command
    .option('--center <face>', 'a tile that every solution must use', wholeNumber)
    .addOption(
      new Option('--operators <set>', 'basic is + − × ÷; all adds mod √ ^ !')
        .choices(['basic', 'all'])
        .default('basic'),
    );
}

/** Reads the faces, and says so if long solutions will be left out. */
function tilesToSearch(
  faces: readonly string[],
  { operators, maxTiles = Number.POSITIVE_INFINITY }: BoardOptions,
): number[] {
  const tiles = orThrow(parseFaces(faces.join(' ')));
  const most = mostTiles({ tiles, operators });
  if (most < Math.min(tiles.length, maxTiles)) remark(`With all operators, the search stops at ${most} tiles.`);
  return tiles;
}

async function solve(faces: string[], options: BoardOptions & { target: number; count?: boolean }): Promise<void> {
  const { countTiles, solveTiles, solveTilesAsLines } = await import('./workshop/solve.ts');
  const query = { ...options, tiles: tilesToSearch(faces, options) };
  const work = options.count ? countTiles : options.json ? solveTiles : solveTilesAsLines;
  const result: TilesCount & Partial<TilesSolutions> = withAdvice(ADVICE, () => work(query));
  report(options, result, () => {
    const summary =
      result.total === 0 ? 'No solution' : `${counted(result.total, 'solution')}: ${bySize(result.byTiles)}`;
    return [...(result.solutions ?? []), summary];
  });
}

async function survey(faces: string[], options: BoardOptions & { from: number; to: number }): Promise<void> {
  const { countTargets } = await import('./workshop/solve.ts');
  const query = { ...options, tiles: tilesToSearch(faces, options) };
  const rows = withAdvice(ADVICE, () => countTargets(query, progressBar('Counting')));
  report(options, rows, () =>
    rows.length === 0
      ? [`No target from ${options.from} to ${options.to} has a solution`]
      : [
          '  target  solutions',
          ...rows.map(
            ({ target, total, byTiles }) => `${`${target}`.padStart(8)} ${`${total}`.padStart(10)}  ${bySize(byTiles)}`,
          ),
        ],
  );
}

function bySize(byTiles: readonly number[]): string {
  return byTiles
    .flatMap((count, index) => (count > 0 ? [`${grouped(count)} with ${counted(index + 1, 'tile')}`] : []))
    .join(', ');
}

async function check(expressions: string[], options: BoardOptions & { tiles: string; target: number }): Promise<void> {
  const option = expressions.find((expression) => /^--[a-z]/.test(expression));
  if (option) throw new RefusalError(refuse('option', `unknown option '${option}'`));
  const board = { ...options, tiles: orThrow(parseFaces(options.tiles)) };
  orThrow(boardFault(board));
  const finds = new Map<string, Find>();
  const rows = (await submissionsIn(expressions)).map((submission) => {
    const { find, ...verdict } = judge(board, submission, (key) => finds.get(key));
    if (find) finds.set(find.key, find);
    return { ...verdict, submission };
  });
  const overLimit = rows.find(({ verdict }) => verdict === 'limit');
  const verdicts = rows.map((row) => (row.verdict === 'limit' ? { ...row, verdict: 'syntax' } : row));
  report(options, verdicts, () => verdicts.map(({ verdict, message }) => `${verdict}: ${worded(message)}`));
  if (overLimit) remark(`error: ${worded(overLimit.message)}`);
  if (rows.some(({ verdict }) => verdict !== 'accepted'))
    process.exitCode = overLimit ? ExitStatus.wrongCall : ExitStatus.refused;
}
