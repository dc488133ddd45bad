import { ENGLISH, type Language } from './languages.ts';

/*
 * Which language is being spoken. In Node that is English, except within `inLanguage`. The build of the pages and their
 * worker puts a constant in this module's place, once for each language.
 */

/** A compiled message. */
export type Wording = string | ((values: object, runtime: object) => string);

export interface Speech {
  readonly language: Language;
  /** A number's plural category, such as `one` or `few`. */
  pluralOf(count: number): string;
  /** A value as it goes into a sentence. See `isolate.ts`. */
  isolate(value: unknown): string;
  /** By ID. Absent where the wordings stand in the code itself. */
  readonly wordings?: ReadonlyMap<string, Wording>;
}

const IN_ENGLISH: Speech = { language: ENGLISH, pluralOf: (count) => (count === 1 ? 'one' : 'other'), isolate: String };

let chosen = (): Speech | undefined => undefined;

export function chooseSpeechBy(choose: () => Speech | undefined): void {
  chosen = choose;
}

export function currentSpeech(): Speech {
  return chosen() ?? IN_ENGLISH;
}

/** Call it when it is needed, never as a module loads: a server speaks another language in each request. */
export function currentLanguage(): Language {
  return currentSpeech().language;
}
