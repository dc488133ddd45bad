/** How mathematics, numbers and weeks are written for a language's readers, unless they choose otherwise. */
export interface DefaultNotation {
  readonly times: '×' | '·';
  readonly divide: '÷' | ':';
  readonly decimal: '.' | ',';
  /** Between groups of three digits. */
  readonly group: string;
  /** 0 is Sunday. */
  readonly firstDay: number;
}

export interface Language extends DefaultNotation {
  /** Names its message files, and begins its paths. */
  readonly code: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
  /** For `Intl`. */
  readonly locale: string;
}

// biome-ignore format: one line for each language.
export const ENGLISH: Language = { code: 'en', name: 'English', dir: 'ltr', locale: 'en-US', times: '×', divide: '÷', decimal: '.', group: ',', firstDay: 0 };

/** A page must not import this, or it would carry every language: it has `currentLanguage()`. */
// biome-ignore format: one line for each language.
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { code: 'es', name: 'Español', dir: 'ltr', locale: 'es', times: '×', divide: ':', decimal: ',', group: '\u202f', firstDay: 1 },
  { code: 'fr', name: 'Français', dir: 'ltr', locale: 'fr', times: '×', divide: '÷', decimal: ',', group: '\u202f', firstDay: 1 },
  { code: 'de', name: 'Deutsch', dir: 'ltr', locale: 'de', times: '·', divide: ':', decimal: ',', group: '\u202f', firstDay: 1 },
  { code: 'ar', name: 'العربية', dir: 'rtl', locale: 'ar-u-nu-latn', times: '×', divide: '÷', decimal: '.', group: ',', firstDay: 0 },
];

export function languageOf(code: string): Language | undefined {
  return LANGUAGES.find((language) => language.code === code);
}
