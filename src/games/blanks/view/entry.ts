import { message, type Text } from '../../../core/message.ts';
import { type Refusal, refuse } from '../../../core/refusal.ts';

/** The filling being written. */
export interface Entry {
  /** A choice for each blank, or '' while it is empty. */
  readonly filling: readonly string[];
  /** The blank that the next choice goes into. There is none once the last is filled. */
  readonly active?: number;
  readonly typed?: Typed;
}

/** All that was typed since the last other action. It is read afresh at each key, so none is dropped or misplaced. */
interface Typed {
  readonly text: string;
  /** The entry as it was before. */
  readonly onto: Entry;
  /** The blank that was written in last, and what it shows while that is no choice. */
  readonly blank: number;
  readonly spelling: string;
  /** Why the text cannot be played as it stands, and whether more typing could mend that. */
  readonly objection?: Text;
  readonly isFaulty?: boolean;
}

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
export function put(entry: Entry, blank: number, choice: string): Entry {
  const filling = entry.filling.with(blank, choice);
  const next = filling.includes('', blank) ? filling.indexOf('', blank) : filling.indexOf('');
  return { filling, active: next < 0 ? undefined : next };
}

export function choose(entry: Entry, choice: string): Entry | Refusal {
  if (entry.active === undefined) return refuse('full', message('blanks.entry.full'));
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
