import { message } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';
import { type HistoryEvent, isRecord } from './events.ts';
import { readEvent } from './read-event.ts';

const FORMAT = 'reckon-history';
const VERSION = 1;

export const MAX_SAVE_BYTES = 200_000_000;
/** As JSON. It guarantees that any event fits in a sync batch. */
const MAX_EVENT_LENGTH = 20_000;

type Texts = Readonly<Record<string, string>>;

/** A player's exported file. A sync batch is the same, with events only. */
export interface Save {
  readonly events: readonly HistoryEvent[];
  /** Records that could not be read. They travel along, so that nothing is ever thrown away. */
  readonly damaged: readonly unknown[];
  readonly preferences: Texts;
  /** The theme and the contrast. */
  readonly appearance: Texts;
  /** Each slot's open practice puzzle as a link's fragment, and the ID of each unpublished puzzle's latest game. */
  readonly openGames: Texts;
}

export function makeSave(save: Partial<Save>): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...save });
}

export function parseSave(text: string): Save | Refusal<'save' | 'version'> {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    const isOurs = text.slice(0, 200).includes(FORMAT);
    return isOurs ? refuse('save', message('history.cutShort')) : notASave();
  }
  if (!isRecord(file) || file.format !== FORMAT || typeof file.version !== 'number') return notASave();
  if (file.version > VERSION) {
    return refuse('version', message('history.newer'));
  }
  if (!Array.isArray(file.events)) return refuse('save', message('history.noEvents'));

  const events: HistoryEvent[] = [];
  const damaged: unknown[] = Array.isArray(file.damaged) ? file.damaged : [];
  for (const record of file.events) {
    const event = readEvent(record);
    if (event && lengthOf(event) <= MAX_EVENT_LENGTH) events.push(event);
    else damaged.push(record);
  }
  return {
    events,
    damaged: damaged.map((record) => (lengthOf(record) < Infinity ? record : 'too-deep')),
    preferences: textsIn(file.preferences),
    appearance: textsIn(file.appearance),
    openGames: textsIn(file.openGames),
  };
}

function textsIn(table: unknown): Texts {
  const entries = Object.entries(isRecord(table) ? table : {});
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** Infinite for what is nested too deeply to be written out again. */
function lengthOf(record: unknown): number {
  try {
    return JSON.stringify(record).length;
  } catch {
    return Infinity;
  }
}

function notASave(): Refusal<'save'> {
  return refuse('save', message('history.notOurs'));
}
