import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { topicOf } from '../../games/kit/topic.ts';
import { GAMES } from '../../games/registry.ts';
import { ENGLISH } from '../../language/languages.ts';
import { setting } from '../../publishing/settings.ts';
import { MAX_SHEET_PUZZLES, MAX_TITLE_CHARACTERS, USUAL_SHEET_PUZZLES } from '../../ui/worksheet/limits.ts';
import { filtersOf } from '../kit/filters.ts';
import { type LanguageOption, languageOption } from '../kit/language.ts';
import { addCommand, eitherOf } from '../kit/options.ts';
import { type JsonOption, progressBar, report } from '../kit/output.ts';
import { addSeriesOptions, makeSeries, type SeriesOptions } from '../kit/series.ts';

interface PrintOptions extends SeriesOptions, JsonOption, LanguageOption {
  readonly out?: string;
  readonly date?: string;
  readonly width?: string;
  readonly unlock?: boolean;
  readonly key?: string;
  readonly title?: string;
  readonly site?: string;
}

function faultOf(
  game: string | undefined,
  { count, title = '', out = '', key, date, width, unlock }: PrintOptions,
): string | undefined {
  if (date === undefined && (width !== undefined || unlock)) return '--width and --unlock go with --date';
  if (date !== undefined && game) return '--date prints all of a day’s puzzles, so it takes no game';
  if (!out && !unlock) return 'Name the HTML file to write with --out <file>';
  if (count > MAX_SHEET_PUZZLES) return `A worksheet can have at most ${MAX_SHEET_PUZZLES} puzzles`;
  if (title.length > MAX_TITLE_CHARACTERS) return `A title can have at most ${MAX_TITLE_CHARACTERS} characters`;
  if ([out, key].some((file) => /\.pdf$/i.test(file ?? ''))) {
    return `A ${date ? 'printed day' : 'worksheet'} is an HTML file: name it sheet.html, open it in a browser, and print it to PDF from there`;
  }
  return key && resolve(key) === resolve(out) ? '--key and --out must be different files' : undefined;
}

/** The site's address with its last slash, if one is known. */
function homeOf({ site = setting(process.env, 'RECKON_URL') }: PrintOptions): string | undefined {
  if (site === undefined) return undefined;
  const url = URL.canParse(site) ? new URL(site) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/*$/, '/');
  throw new RefusalError(
    refuse('options', `The site must be an address such as https://puzzles.example, not “${site}”`),
  );
}

async function print(game: string | undefined, options: PrintOptions): Promise<void> {
  const fault = faultOf(game, options);
  if (fault) throw new RefusalError(refuse('options', fault));
  const { out = '', date } = options;
  if (date === undefined) return printWorksheet(game, options, out);
  const { unlock, writeColumn } = await import('../kit/print-day.ts');
  return options.unlock ? unlock({ ...options, date }) : writeColumn({ ...options, date }, out, homeOf(options));
}

async function printWorksheet(game: string | undefined, options: PrintOptions, out: string): Promise<void> {
  const { key, title, language = ENGLISH } = options;
  const home = homeOf(options);
  const puzzles = await makeSeries(game, options);
  const [{ lessonOf }, { mapInTurn }, { worksheetFile }, { setAddressOf }, { PRESENTERS }] = await Promise.all([
    import('../../games/lesson.ts'),
    import('../../jobs/in-turn.ts'),
    import('../../ui/worksheet/file.tsx'),
    import('../../ui/worksheet/set-address.ts'),
    import('../../ui/registry.ts'),
  ]);
  await PRESENTERS.load(puzzles[0].game);
  const topic = topicOf(filtersOf(options));
  const lessons = await mapInTurn(puzzles, (puzzle) => lessonOf(puzzle, { topic }), progressBar('Solving'));
  const unlinked = { title, lessons: orThrow(lessons) };
  const { inLanguage } = await import('../../language/in-language.ts');
  const link = home && (await inLanguage(language, () => setAddressOf(home, unlinked)));
  const { siteMasthead } = await import('../kit/masthead.ts');
  const sheet = { ...unlinked, link, masthead: await siteMasthead() };
  if (key) await writeFile(key, await inLanguage(language, () => worksheetFile(sheet, 'key')));
  await writeFile(out, await inLanguage(language, () => worksheetFile(sheet, key ? 'pupils' : 'both')));
  report(options, { out, key: key ?? out, link, puzzles }, () => [
    key
      ? `Wrote the puzzles to ${out} and the answer key to ${key}.`
      : `Wrote the puzzles and their answer key to ${out}.`,
    'Open it in a browser and print it on A4 or Letter.',
    link ? `Pupils can play the set at ${link}` : 'For a link and a QR code at which pupils can play it, give --site.',
  ]);
}

export function register(program: Command): void {
  const command = addCommand(
    program,
    'print [game]',
    `write a worksheet of ${eitherOf(GAMES)}, with its answer key, or with --date a day for a newspaper, as one HTML file`,
    'reckon print --topic times-tables --count 12 --out sheet.html',
  )
    .option('--out <file>', 'the HTML file to write')
    .option('--key <file>', 'write the answer key to a file of its own')
    .option('--site <address>', 'the Reckon site that the link and QR code lead to (default: RECKON_URL)')
    .option('--title <text>', 'the heading (default: the topic, or the game and level)')
    .addOption(languageOption());
  const ofWorksheets = addSeriesOptions(command, USUAL_SHEET_PUZZLES)
    .options.map((option) => option.attributeName())
    .filter((name) => !['json', 'out', 'site', 'language'].includes(name));
  command
    .addOption(
      new Option('--date <date>', 'print this day of the site; a coming one is pinned').conflicts(ofWorksheets),
    )
    .option('--width <mm>', 'with --date: the width of the column (default: 90)')
    .addOption(new Option('--unlock', 'with --date: let a printed day be changed again').conflicts('out'))
    .action(print);
}
