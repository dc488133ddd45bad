import { existsSync } from 'node:fs';
import { appendFile, rm, writeFile } from 'node:fs/promises';
import { orThrow } from '../../core/refusal.ts';
import { inLanguage } from '../../language/in-language.ts';
import type { Language } from '../../language/languages.ts';
import { readMasthead } from '../../publishing/brand/masthead.ts';
import { parseWidth, USUAL_COLUMN_WIDTH } from '../../publishing/days/column-width.ts';
import { printDay } from '../../publishing/days/print.ts';
import { readOptions } from '../../publishing/options.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import { dateReader } from '../../publishing/queue/dates.ts';
import { printedDates, unlockDay } from '../../publishing/queue/printed.ts';
import { readSiteName } from '../../publishing/settings.ts';
import { columnFile } from '../../ui/column/column.tsx';
import { ownLanguage } from '../../ui/layout/editions.ts';
import { PRESENTERS } from '../../ui/registry.ts';
import { type JsonOption, report } from './output.ts';
import { withPublisher } from './publisher.ts';

export interface DayOptions extends JsonOption {
  readonly date: string;
  readonly width?: string;
  readonly language?: Language;
}

function dateOf(publisher: Publisher, typed: string): string {
  return orThrow(dateReader([typed], today(publisher), publisher.timeZone)(typed));
}

/** Nothing should be pinned for a file that cannot be written. */
async function checkWritable(file: string): Promise<void> {
  const existed = existsSync(file);
  await appendFile(file, '');
  if (!existed) await rm(file);
}

export async function writeColumn(options: DayOptions, out: string, home?: string): Promise<void> {
  const width = orThrow(parseWidth(options.width ?? `${USUAL_COLUMN_WIDTH}`));
  await checkWritable(out);
  await PRESENTERS.loadAll();
  await withPublisher(async (publisher) => {
    const masthead = await readMasthead(publisher, readSiteName(process.env));
    const day = orThrow(await printDay(publisher, dateOf(publisher, options.date)));
    const { date, pinned, lessons } = day;
    const column = { ...day, width, masthead, home };
    const language = options.language ?? ownLanguage({ options: await readOptions(publisher) });
    await writeFile(out, await inLanguage(language, () => columnFile(column)));
    const puzzles = lessons.map(({ puzzle }) => puzzle);
    report(options, { out, date, width, link: home && `${home}daily/${date}`, pinned, puzzles }, () => [
      `Wrote ${date} to ${out}, ${width} mm wide. Open it in a browser and print it to PDF.`,
      ...(pinned.length > 0
        ? [`The puzzles of ${pinned.join(' and ')} are pinned, so that paper and site agree.`]
        : []),
      ...(home ? [] : ['It has no QR code, since the site’s address is unknown. Set RECKON_URL, or give --site.']),
    ]);
  });
}

export function unlock(options: DayOptions): Promise<void> {
  return withPublisher(async (publisher) => {
    const date = dateOf(publisher, options.date);
    orThrow(await unlockDay(publisher, date));
    const locked = await printedDates(publisher);
    report(options, { date, unlocked: true, locked }, () => [
      `The puzzles of ${date} are still pinned, and can be changed.`,
      ...(locked.length > 0 ? [`Still locked for print: ${locked.join(', ')}. Each day is unlocked by itself.`] : []),
    ]);
  });
}
