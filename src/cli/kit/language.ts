import { InvalidArgumentError, Option } from 'commander';
import { listed } from '../../language/english.ts';
import { LANGUAGES, type Language, languageOf } from '../../language/languages.ts';

export interface LanguageOption {
  readonly language?: Language;
}

const CODES = listed(
  LANGUAGES.map(({ code }) => code),
  'or',
);

/** Takes `de`, and also `DE`, `de-AT` and `de_AT.UTF-8`. */
function readLanguage(typed: string): Language {
  const language = languageOf(typed.trim().toLowerCase().split(/[-_]/)[0]);
  if (!language) throw new InvalidArgumentError(`Choose ${CODES}.`);
  return language;
}

/** The language of what a command writes for readers. The command's own words stay English. */
export function languageOption(): Option {
  return new Option(
    '--language <code>',
    `the language to print in: ${CODES} (default: en, or for a day the site’s own)`,
  ).argParser(readLanguage);
}
