import type { Command } from 'commander';
import { withAdvice } from '../../cli/kit/advice.ts';
import { addCommand } from '../../cli/kit/options.ts';
import { ExitStatus, type JsonOption, report } from '../../cli/kit/output.ts';
import { submissionsIn } from '../../cli/kit/submissions.ts';
import { orThrow } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { type InWords, inWords } from '../../language/in-words.ts';
import { worded } from '../../language/say.ts';
import type { ExplanationTable } from './explain/explanation.ts';
import { type Filling, filledPrinter, textsOf } from './rules/filling.ts';
import { labelOf } from './rules/keypad.ts';
import { splitKeypad } from './rules/read-keypad.ts';
import { readTemplate } from './rules/read-template.ts';
import { type Find, judge } from './rules/rules.ts';
import { workOut } from './rules/steps.ts';
import type { Template } from './rules/template.ts';

interface PuzzleOptions extends JsonOption {
  readonly choices?: string;
}

const BATCH = 1000;

export function register(program: Command): void {
  const blanks = program.command('blanks').description('solve, check or explain a Blanks puzzle');
  const example = 'reckon blanks solve "_*_+_=47"';
  blanks.addHelpText('after', `\nExample:\n  ${example}`);
  addPuzzleCommand(blanks, 'solve <equation>', 'list every distinct solution', example)
    .option('--count', 'only count the solutions')
    .action(solve);
  addPuzzleCommand(
    blanks,
    'check <equation> <filling...>',
    'judge one player’s fillings in order; - reads lines from standard input',
    'reckon blanks check "_*_+_=47" 5,8,7 6,7,5',
  )
    .option('--steps', 'work each filling out, one operation at a time')
    .action(check);
  addPuzzleCommand(
    blanks,
    'explain <equation>',
    'argue why the solutions are the only ones',
    'reckon blanks explain "_*_=6" --choices "1/2,2,3,sqrt(2),sqrt(3),sqrt(18)"',
  ).action(explain);
}

/** An equation or a filling may begin with a minus sign, so only what goes on with a letter counts as an option. */
function addPuzzleCommand(parent: Command, usage: string, description: string, example: string): Command {
  return addCommand(parent, usage, description, example)
    .option('--choices <list>', 'a Master keypad, such as "1/2,2,sqrt(2)"')
    .allowUnknownOption()
    .hook('preAction', (command) => {
      const unknown = command.args.find((argument) => /^--?(?!sqrt)[a-z]/i.test(argument));
      if (unknown) command.error(`error: unknown option '${unknown}'`);
    });
}

function templateOf(equation: string, { choices }: PuzzleOptions): Template {
  return orThrow(readTemplate(equation, choices === undefined ? undefined : orThrow(splitKeypad(choices))));
}

async function solve(equation: string, options: PuzzleOptions & { count?: boolean }): Promise<void> {
  const { search } = await import('./solver/search.ts');
  const template = templateOf(equation, options);
  const { count, arrangements, list } = orThrow(search(template));
  const summary =
    count === 0 ? 'No solution' : `${counted(count, 'solution')}, in ${counted(arrangements, 'arrangement')}`;
  if (options.count) return report(options, { count, arrangements }, () => [summary]);
  const fillings = withAdvice([['blanks.search.tooManyToList', 'use --count']], () => orThrow(list()), ': ');
  if (options.json) {
    const opening = `{"count":${count},"arrangements":${arrangements},"solutions":[`;
    const item = (filling: Filling): string =>
      (filling === fillings[0] ? '' : ',') + JSON.stringify(textsOf(template, filling));
    return writeListing(opening, fillings, item, ']}');
  }
  const printFilled = filledPrinter(template);
  const target = labelOf(template.right);
  writeListing('', fillings, (filling) => `${printFilled(filling)} = ${target}\n`, summary);
}

/** In batches, because a million long solutions would not fit in one string. */
function writeListing(
  opening: string,
  fillings: readonly Filling[],
  item: (filling: Filling) => string,
  closing: string,
): void {
  process.stdout.write(opening);
  for (let from = 0; from < fillings.length; from += BATCH) {
    process.stdout.write(
      fillings
        .slice(from, from + BATCH)
        .map(item)
        .join(''),
    );
  }
  process.stdout.write(`${closing}\n`);
}

async function check(
  equation: string,
  fillings: string[],
  options: PuzzleOptions & { steps?: boolean },
): Promise<void> {
  const template = templateOf(equation, options);
  const found: Find[] = [];
  const rows = (await submissionsIn(fillings)).map((submission) => {
    const { verdict, message, filling, find } = judge(template, found, submission);
    if (find && verdict === 'accepted') found.push(find);
    const steps = options.steps && filling ? workOut(template, filling).map(({ text }) => worded(text)) : undefined;
    return { verdict, message, submission, steps };
  });
  report(options, rows, () =>
    rows.flatMap(({ verdict, message, steps = [] }) => [
      `${verdict}: ${worded(message)}`,
      ...steps.map((step) => `  ${step}`),
    ]),
  );
  if (found.length < rows.length) process.exitCode = ExitStatus.refused;
}

async function explain(equation: string, options: PuzzleOptions): Promise<void> {
  const { explainTemplate } = await import('./explain/explain.ts');
  const explanation = inWords(orThrow(explainTemplate(templateOf(equation, options))));
  report(options, explanation, () =>
    explanation.steps.flatMap(({ text, table }, index) => [`${index + 1}. ${text}`, ...(table ? linesOf(table) : [])]),
  );
}

function linesOf({ columns, rows }: InWords<ExplanationTable>): string[] {
  const cells = [columns, ...rows];
  const widths = columns.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const lines = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('   '));
  return ['', ...lines.map((line) => `   ${line}`.trimEnd()), ''];
}
