import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { orThrow, RefusalError, refuse } from '../../core/refusal.ts';
import { topicOf } from '../../games/kit/topic.ts';
import { GAMES } from '../../games/registry.ts';
import { setting } from '../../publishing/settings.ts';
import { MAX_SHEET_PUZZLES, MAX_TITLE_CHARACTERS, USUAL_SHEET_PUZZLES } from '../../ui/worksheet/limits.ts';
import { filtersOf } from '../kit/filters.ts';
import { type LanguageOption, languageOption } from '../kit/language.ts';
import { addCommand, eitherOf } from '../kit/options.ts';
import { type JsonOption, progressBar, report } from '../kit/output.ts';
import { addSeriesOptions, makeSeries, type SeriesOptions } from '../kit/series.ts';

interface PrintOptions extends SeriesOptions, JsonOption, LanguageOption {
  readonly out: string;
  readonly key?: string;
  readonly title?: string;
  readonly site?: string;
}

function faultOf({ count, title = '', out, key }: PrintOptions): string | undefined {
  if (count > MAX_SHEET_PUZZLES) return `A worksheet can have at most ${MAX_SHEET_PUZZLES} puzzles`;
  if (title.length > MAX_TITLE_CHARACTERS) return `A title can have at most ${MAX_TITLE_CHARACTERS} characters`;
  if ([out, key].some((file) => /\.pdf$/i.test(file ?? ''))) {
    return 'A worksheet is an HTML file: name it sheet.html, open it in a browser, and print it to PDF from there';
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
  const fault = faultOf(options);
  if (fault) throw new RefusalError(refuse('options', fault));
  const { out, key, title, language } = options;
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
    `write a worksheet of ${eitherOf(GAMES)}, with its answer key, as one HTML file`,
    'reckon print --topic times-tables --count 12 --out sheet.html',
  )
    .requiredOption('--out <file>', 'the HTML file to write')
    .option('--key <file>', 'write the answer key to a file of its own')
    .option('--site <address>', 'a Reckon site at which pupils can play the set (default: RECKON_URL)')
    .option('--title <text>', 'the heading (default: the topic, or the game and level)')
    .addOption(languageOption());
  addSeriesOptions(command, USUAL_SHEET_PUZZLES).action(print);
}
