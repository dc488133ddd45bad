import { AsyncLocalStorage } from 'node:async_hooks';
import { chooseSpeechBy, type Speech } from './current.ts';
import { ENGLISH, type Language } from './languages.ts';
import { TRANSLATIONS } from './translations.ts';

const speeches = new AsyncLocalStorage<Speech | undefined>();
chooseSpeechBy(() => speeches.getStore());

/** Runs `work`, and all that it awaits, in a language. Work that runs beside it keeps its own. Only for Node. */
export async function inLanguage<Result>(language: Language, work: () => Result | Promise<Result>): Promise<Result> {
  return speeches.run(language === ENGLISH ? undefined : await TRANSLATIONS[language.code](), work);
}
