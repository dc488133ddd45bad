import { type Command, Option } from 'commander';
import { addCommand } from '../../cli/kit/options.ts';
import { ExitStatus, type JsonOption, report } from '../../cli/kit/output.ts';
import { sum } from '../../core/lists.ts';
import { isRefusal, orThrow, refuse } from '../../core/refusal.ts';
import { grouped } from '../../language/numbers.ts';
import { worded } from '../../language/say.ts';
import { GUESS_LEVELS, type GuessLevel } from './puzzle.ts';

interface MarkOptions extends JsonOption {
  readonly answer: string;
  readonly exactOrder?: boolean;
}

async function mark(typed: string, options: MarkOptions): Promise<void> {
  const [{ levelOf, parseLine, printCells }, { marksInWords }, { rowOf, wins }, { printValue }, { toText }] =
    await Promise.all([
      import('./rules/line.ts'),
      import('./rules/mark-words.ts'),
      import('./rules/rules.ts'),
      import('../../math/print.ts'),
      import('../../math/rational.ts'),
    ]);
  const parsed = parseLine(options.answer);
  const answer = orThrow(isRefusal(parsed) ? refuse(parsed.code, `--answer: ${worded(parsed.message)}`) : parsed);
  const guess = parseLine(typed, levelOf(answer.cells));
  if (isRefusal(guess)) {
    const { code, message, span } = guess;
    report(options, { verdict: code, message, span }, () => [message]);
    process.exitCode = code === 'limit' ? ExitStatus.wrongCall : ExitStatus.refused;
    return;
  }
  const row = rowOf(guess, answer);
  const { marks, value, equalsTarget } = row;
  const won = wins(guess.cells, answer.cells, options.exactOrder ?? false);
  report(options, { marks, value: toText(value), equalsTarget, won }, () => [
    `${printCells(row.cells)} = ${printValue(value)}${equalsTarget ? '' : `, not ${printValue(answer.value)}`}`,
    marksInWords(row),
    ...(won ? [guess.cells === answer.cells ? 'It wins.' : 'It wins: it is the answer in another order.'] : []),
  ]);
}

async function pool(options: JsonOption & { readonly level: GuessLevel }): Promise<void> {
  const { guessPool } = await import('./workshop/pool.ts');
  const targets = guessPool(options.level);
  const total = sum(targets.map(({ equations }) => equations));
  report(options, targets, () => [
    'target  equations',
    ...targets.map(({ target, equations }) => `${target}`.padStart(6) + `${equations}`.padStart(11)),
    `${targets.length} targets, ${grouped(total)} equations`,
  ]);
}

export function register(program: Command): void {
  const guess = program.command('guess').description('mark a guess, or list the pool of Guess equations');
  const example = 'reckon guess mark "(3+4)*3" --answer "(2+5)*3"';
  guess.addHelpText('after', `\nExample:\n  ${example}`);
  addCommand(guess, 'mark <guess>', 'mark a guess against an answer', example)
    .requiredOption('--answer <equation>', 'the hidden equation')
    .option('--exact-order', 'do not count the answer rearranged as a win')
    .action(mark);
  addCommand(guess, 'pool', 'list the targets that more than ten equations reach', 'reckon guess pool')
    .addOption(new Option('--level <level>', 'whose equations to count').choices(GUESS_LEVELS).default('standard'))
    .action(pool);
}
