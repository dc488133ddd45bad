import type { Settings, Status } from '../games/game.ts';

/** How far a game had come. Events carry it so that statistics never replay old puzzles. */
export type Standing = Omit<Status, 'summary'>;

interface EventBase {
  /** Random, so that histories merge by union. */
  readonly id: string;
  /** A published puzzle's ID, or `unpublished/…` for practice and shared puzzles. */
  readonly puzzle: string;
  readonly revision: number;
  /** Milliseconds since 1970, and later than every event of the puzzle that its writer knew. */
  readonly at: number;
}

export interface MoveEvent extends EventBase {
  readonly kind: 'move';
  readonly move: string;
  /** The publisher's day on which it was made. */
  readonly day: string;
  readonly standing: Standing;
  /** Where moves are not pooled: the move before this one in its attempt. */
  readonly follows?: string;
  /** On the first move of an attempt. */
  readonly settings?: Settings;
}

/** What an event says, without the fields that all have. */
export type Happening =
  | Omit<MoveEvent, keyof EventBase>
  /** `line` counts from 0 within the hints toward `solution`. */
  | { readonly kind: 'hint'; readonly solution: string; readonly line: number; readonly text: string }
  | { readonly kind: 'give-up' }
  | { readonly kind: 'complete'; readonly day: string }
  /** The moves of several devices together reached further than any one device had. */
  | { readonly kind: 'standing'; readonly standing: Standing };

/** An event of a later release has some other `kind`. It is stored, exported and synced like the rest. */
export type HistoryEvent = EventBase & Happening;

/** Leaves room for a puzzle's whole text in its ID, and for fields that later releases add. */
const LONGEST_TEXT = 4000;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '' && value.length <= LONGEST_TEXT;
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isSwitch = (value: unknown): boolean => typeof value === 'boolean';
const isDay = (value: unknown): boolean => typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);
const isTable = (value: unknown, isEntry: (entry: unknown) => boolean): boolean =>
  isRecord(value) && Object.values(value).every(isEntry);

export function isStanding(value: unknown): value is Standing {
  return (
    isRecord(value) &&
    isSwitch(value.completed) &&
    isSwitch(value.finished) &&
    Number.isFinite(value.progress) &&
    isTable(value.tallies, Number.isFinite)
  );
}

/** Written out because every game page needs it, and a schema library would take a seventh of the page's weight. */
export function isEvent(value: unknown): value is HistoryEvent {
  if (!isRecord(value) || !isText(value.id) || !isText(value.puzzle)) return false;
  if (!isCount(value.revision) || !isCount(value.at)) return false;
  switch (value.kind) {
    case 'move':
      return (
        isText(value.move) &&
        isDay(value.day) &&
        isStanding(value.standing) &&
        (value.follows === undefined || isText(value.follows)) &&
        (value.settings === undefined || isTable(value.settings, isSwitch))
      );
    case 'hint':
      return isText(value.solution) && isCount(value.line) && isText(value.text);
    case 'complete':
      return isDay(value.day);
    case 'standing':
      return isStanding(value.standing);
    default:
      return isText(value.kind);
  }
}
