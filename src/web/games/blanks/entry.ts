import { isRefusal, type Refusal, refuse } from '../../../math/refusal.ts';

/** The filling being written. */
export interface Entry {
  /** A choice for each blank, or '' while it is empty. */
  readonly filling: readonly string[];
  /** The blank that the next choice goes into. There is none once the last is filled. */
  readonly active?: number;
  /** The choice that was typed last. More keys may still lengthen it, as they turn 1 into 1/2. */
  readonly typed?: { readonly blank: number; readonly spelling: string };
}

const SEPARATOR = /[,;]/;
/** The equation's own signs, for people who type all of it. */
const PRINTED = /^[-+*/^√]?$/;

export function emptyEntry(blankCount: number): Entry {
  return { filling: Array(blankCount).fill(''), active: 0 };
}

export function isFull({ filling }: Entry): boolean {
  return !filling.includes('');
}

export function select({ filling }: Entry, blank: number): Entry {
  return { filling, active: Math.max(0, Math.min(blank, filling.length - 1)) };
}

/** Moves one blank on or back, if there is one. Typing a choice has moved on already, so Tab then only ends it. */
export function tab(entry: Entry, step: 1 | -1): Entry | undefined {
  const { filling, active = filling.length, typed } = entry;
  const next = step === 1 && typed && typed.blank < active ? active : active + step;
  return next in filling ? select(entry, next) : undefined;
}

/** Fills a blank and moves on to the next empty one. */
function put(entry: Entry, blank: number, choice: string): Entry {
  const filling = entry.filling.with(blank, choice);
  const next = filling.includes('', blank) ? filling.indexOf('', blank) : filling.indexOf('');
  return { filling, active: next < 0 ? undefined : next };
}

export function choose(entry: Entry, choice: string): Entry | Refusal {
  if (entry.active === undefined) return refuse('full', 'Press Enter, or pick a blank to change');
  return put(entry, entry.active, choice);
}

/** Empties the active blank or, if it is empty already, the one before it. */
export function erase(entry: Entry): Entry {
  const { filling, active = filling.length - 1, typed } = entry;
  const blank = typed?.blank ?? (filling[active] ? active : Math.max(0, active - 1));
  return { filling: filling.with(blank, ''), active: blank };
}

/** Gives the active blank the next choice, or the previous one, so that arrow keys reach any choice. */
export function cycle(entry: Entry, choices: readonly string[], step: 1 | -1): Entry {
  const { filling, active = filling.length - 1 } = entry;
  const current = choices.indexOf(filling[active]);
  const next = choices.at(current < 0 ? Math.min(step, 0) : (current + step) % choices.length);
  return { filling: filling.with(active, next as string), active };
}

/**
 * One spelling for all the ways to type a choice: `sqrt(2)`, `r2` and `√2` are alike, and so are `½` and `1 / 2`.
 * A space is kept only where it parts two digits, or may yet.
 */
function spell(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[qt()[\]{}]/g, '')
    .replace(/\s+(?=\D)|(?<!\d)\s+/g, '')
    .replace(/[srv√]+/g, '√')
    .replace(/[⁄÷:]/g, '/')
    .replace(/[−–]/g, '-')
    .replace(/[x×·]/g, '*');
}

export function type(entry: Entry, text: string, choices: readonly string[]): Entry | Refusal {
  let written: Entry | Refusal = entry;
  for (const character of text.replace(/=.*/s, '')) {
    written = typeCharacter(written, character, choices);
    if (isRefusal(written)) break;
  }
  return written;
}

function typeCharacter(entry: Entry, character: string, choices: readonly string[]): Entry | Refusal {
  const { active, typed } = entry;
  const isUnfinished = typed !== undefined && !entry.filling[typed.blank];
  if (SEPARATOR.test(character)) return isUnfinished ? entry : { ...entry, typed: undefined };

  const begins = (spelling: string): boolean => choices.some((choice) => spell(choice).startsWith(spelling.trimEnd()));
  const spellInto = (blank: number, spelling: string): Entry => ({
    ...put(entry, blank, choices.find((choice) => spell(choice) === spelling.trimEnd()) ?? ''),
    typed: { blank, spelling },
  });

  const longer = spell((typed?.spelling ?? '') + character);
  if (typed && begins(longer)) return spellInto(typed.blank, longer);
  const spelling = isUnfinished ? longer : spell(character);
  if (spelling && begins(spelling)) return active === undefined ? choose(entry, '') : spellInto(active, spelling);
  return PRINTED.test(spelling) ? entry : refuse('choice', `“${spelling}” is not on the keypad`);
}
