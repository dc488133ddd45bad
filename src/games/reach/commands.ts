import { type Command, Option } from 'commander';
import { addCommand, wholeNumber } from '../../cli/kit/options.ts';
import { ExitStatus, type JsonOption, report } from '../../cli/kit/output.ts';
import { submissionsIn } from '../../cli/kit/submissions.ts';
import { message } from '../../core/message.ts';
import { isRefusal, orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import type { Verdict } from '../../game/rules.ts';
import { counted } from '../../language/english.ts';
import { worded } from '../../language/say.ts';
import { toText } from '../../math/rational.ts';
import { tilesFault } from '../../search/limits.ts';
import { parseFaces } from '../kit/whole.ts';
import { type Round, RULE_SETS, type RuleSet } from './puzzle.ts';
import { pointsFor, readAnswer, wrongValue } from './rules/check.ts';
import { targetOf } from './rules/rules.ts';

interface RulesOption extends JsonOption {
  readonly rules: RuleSet;
}

interface Checked extends Verdict {
  /** What an expression that keeps to the rules makes, and what that earns. */
  readonly value?: string;
  readonly points?: number;
}

export function register(program: Command): void {
  const reach = program.command('reach').description('solve a Countdown numbers round or a hand of the 24 game');
  const add = (usage: string, description: string, example: string): Command =>
    addCommand(reach, usage, description, example).addOption(
      new Option(
        '--rules <name>',
        'countdown: any of the tiles, in positive whole steps; 24: all of them, in any steps',
      )
        .choices(Object.values(RULE_SETS))
        .default('countdown'),
    );

  add(
    'solve <face...>',
    'list every idea that makes the target, or under countdown the nearest value',
    'reckon reach solve 25 50 75 100 3 6 --target 952',
  )
    .requiredOption('--target <n>', 'the number to make', wholeNumber)
    .action(solve);

  add('targets <face...>', 'list the targets that can be made', 'reckon reach targets 25 50 75 100 3 6 --to 120')
    .option('--from <n>', 'the lowest target', wholeNumber, 101)
    .option('--to <n>', 'the highest target', wholeNumber, 999)
    .action(survey);

  add(
    'check <expression...>',
    'judge each expression by itself; - reads lines from standard input',
    'reckon reach check --tiles 1,2,3,4 --target 24 --rules 24 "1 x 2 x 3 x 4"',
  )
    .requiredOption('--tiles <faces>', 'the numbers, such as 1,2,3,4')
    .requiredOption('--target <n>', 'the number to make', wholeNumber)
    // A submission such as `-9 * -8` gets a verdict like any other.
    .allowUnknownOption()
    .action(check);
}

async function solve(faces: string[], options: RulesOption & { target: number }): Promise<void> {
  const { solveReach } = await import('./workshop/solve.ts');
  const { target, rules } = options;
  const result = solveReach({ tiles: orThrow(parseFaces(faces.join(' '))), target, rules });
  const { value, total, solutions, difficulty } = result;
  report(options, result, () => {
    if (value === null) return ['No solution'];
    const summary = `${counted(total, 'idea')}, difficulty ${difficulty.toFixed(1)} of 10`;
    const nearest = `${target} cannot be made. The nearest is ${value}, ${Math.abs(value - target)} away: ${summary}`;
    return [...solutions, value === target ? summary : nearest];
  });
}

async function survey(faces: string[], options: RulesOption & { from: number; to: number }): Promise<void> {
  const { reachTargets } = await import('./workshop/solve.ts');
  const { from, to, rules } = options;
  const rows = reachTargets({ tiles: orThrow(parseFaces(faces.join(' '))), from, to, rules });
  report(options, rows, () =>
    rows.length === 0
      ? [`No target from ${from} to ${to} can be made`]
      : [
          '  target  fewest tiles',
          ...rows.map(({ target, fewest }) => `${target}`.padStart(8) + `${fewest}`.padStart(14)),
          `${counted(rows.length, 'target')} from ${from} to ${to} can be made`,
        ],
  );
}

function judge(round: Round, submission: string): Checked {
  const answer = readAnswer(round, submission);
  if (isRefusal(answer)) return { verdict: answer.code, message: answer.message, span: answer.span };
  const made = { value: toText(answer.value), points: pointsFor(round, answer.away) };
  return answer.away === 0
    ? { verdict: 'accepted', message: message('reach.made', { value: targetOf(round) }), ...made }
    : { verdict: 'wrong-value', message: wrongValue(answer.value, targetOf(round)), ...made };
}

async function check(expressions: string[], options: RulesOption & { tiles: string; target: number }): Promise<void> {
  const option = expressions.find((expression) => /^--[a-z]/.test(expression));
  if (option) throw new RefusalError(refuse('option', `unknown option '${option}'`));
  const round = { tiles: orThrow(parseFaces(options.tiles)), target: options.target, rules: options.rules };
  orThrow(tilesFault(round.tiles, round.target));
  const rows = (await submissionsIn(expressions)).map((submission) => ({ ...judge(round, submission), submission }));
  report(options, rows, () => rows.map((row) => `${row.verdict}: ${worded(row.message)}`));
  if (rows.some(({ verdict }) => verdict === 'limit')) process.exitCode = ExitStatus.wrongCall;
  else if (rows.some(({ verdict }) => verdict !== 'accepted')) process.exitCode = ExitStatus.refused;
}
