import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { GAMES } from '../../games/registry.ts';
import { SLOTS } from '../../games/slots.ts';
import { MAX_SHEET_PUZZLES, MAX_TITLE_CHARACTERS, USUAL_SHEET_PUZZLES } from '../../ui/worksheet/limits.ts';
import { addCommand, eitherOf } from '../kit/options.ts';
import { type JsonOption, progressBar, report } from '../kit/output.ts';
import { addSeriesOptions, makeSeries, type SeriesOptions } from '../kit/series.ts';

interface PrintOptions extends SeriesOptions, JsonOption {
  readonly out: string;
  readonly key?: string;
  readonly title?: string;
}

function faultOf({ count, title = '', out, key }: PrintOptions): string | undefined {
  if (count > MAX_SHEET_PUZZLES) return `A worksheet can have at most ${MAX_SHEET_PUZZLES} puzzles`;
  if (title.length > MAX_TITLE_CHARACTERS) return `A title can have at most ${MAX_TITLE_CHARACTERS} characters`;
  if ([out, key].some((file) => /\.pdf$/i.test(file ?? ''))) {
    return 'A worksheet is an HTML file: name it sheet.html, open it in a browser, and print it to PDF from there';
  }
  return key && resolve(key) === resolve(out) ? '--key and --out must be different files' : undefined;
}

async function print(game: string, options: PrintOptions): Promise<void> {
  const fault = faultOf(options);
  if (fault) throw new RefusalError(refuse('options', fault));
  const { out, key, title } = options;
  const puzzles = await makeSeries(game, options);
  const [{ lessonOf }, { mapInTurn }, { worksheetFile }, { PRESENTERS }] = await Promise.all([
    import('../../games/lesson.ts'),
    import('../../jobs/in-turn.ts'),
    import('../../ui/worksheet/file.tsx'),
    import('../../ui/registry.ts'),
  ]);
  await PRESENTERS.load(puzzles[0].game);
  const sheet = { title, lessons: orThrow(await mapInTurn(puzzles, lessonOf, progressBar('Solving'))) };
  if (key) await writeFile(key, worksheetFile(sheet, 'key'));
  await writeFile(out, worksheetFile(sheet, key ? 'pupils' : 'both'));
  report(options, { out, key: key ?? out, puzzles }, () => [
    key
      ? `Wrote the puzzles to ${out} and the answer key to ${key}.`
      : `Wrote the puzzles and their answer key to ${out}.`,
    'Open it in a browser and print it on A4 or Letter.',
  ]);
}

export function register(program: Command): void {
  const command = addCommand(
    program,
    'print <game>',
    `write a worksheet of ${eitherOf(GAMES)}, with its answer key, as one HTML file`,
    `reckon print ${SLOTS[0].game} --level ${SLOTS[0].level} --count 6 --operators "+,x" --out sheet.html`,
  )
    .requiredOption('--out <file>', 'the HTML file to write')
    .option('--key <file>', 'write the answer key to a file of its own')
    .option('--title <text>', 'the heading (default: the game and level)');
  addSeriesOptions(command, USUAL_SHEET_PUZZLES).action(print);
}
