import type { Settings, Status } from '../game/rules.ts';
import { isDate } from './dates.ts';
import { dateOfPuzzle } from './puzzle-id.ts';

/** How far a game had come. Events carry it so that statistics never replay old puzzles. */
export type Standing = Pick<Status, 'completed' | 'finished' | 'progress' | 'tallies'>;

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
  /** Where moves are pooled: a digest of the events that `standing` was worked out from. */
  readonly basis?: number;
  /** Where moves are not pooled: the move before this one in its attempt. */
  readonly follows?: string;
  /** On the first move of an attempt, and on one that changes them. */
  readonly settings?: Settings;
}

/** What an event says, without the fields that all have. */
export type Happening =
  | Omit<MoveEvent, keyof EventBase>
  /** `step` counts from 0 within the hints toward `solution`. `opening` is that of `Hints`, on the first step. */
  | { readonly kind: 'hinted'; readonly solution: string; readonly step: number; readonly opening?: string }
  | { readonly kind: 'give-up' }
  /** `movedAt` is on a completion that only a replay revealed: the time of the move that made it. */
  | { readonly kind: 'complete'; readonly day: string; readonly movedAt?: number }
  /** What a replay of several devices' events came to. */
  | { readonly kind: 'standing'; readonly standing: Standing; readonly basis?: number };

/** An event of a later release has some other `kind`. It is stored, exported and synced like the rest. */
export type HistoryEvent = EventBase & Happening;

/** Leaves room for a puzzle's whole text in its ID, and for fields that later releases add. */
const MAX_TEXT_LENGTH = 4000;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isText = (value: unknown): boolean =>
  typeof value === 'string' && value !== '' && value.length <= MAX_TEXT_LENGTH;
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isSwitch = (value: unknown): boolean => typeof value === 'boolean';
const isDay = (value: unknown): boolean => typeof value === 'string' && isDate(value);
const isPuzzleId = (value: unknown): boolean =>
  isText(value) && (!/^\d/.test(value as string) || isDate(dateOfPuzzle(value as string)));
const isOptional = (value: unknown, isGiven: (given: unknown) => boolean): boolean =>
  value === undefined || isGiven(value);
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
  if (!isRecord(value) || !isText(value.id) || !isPuzzleId(value.puzzle)) return false;
  if (!isCount(value.revision) || !isCount(value.at)) return false;
  switch (value.kind) {
    case 'move':
      return (
        isText(value.move) &&
        isDay(value.day) &&
        isStanding(value.standing) &&
        isOptional(value.basis, isCount) &&
        isOptional(value.follows, isText) &&
        isOptional(value.settings, (settings) => isTable(settings, isSwitch))
      );
    case 'hinted':
      return isText(value.solution) && isCount(value.step) && isOptional(value.opening, isText);
    // An older form, which `readEvent` brings up to date.
    case 'hint':
      return false;
    case 'complete':
      return isDay(value.day) && isOptional(value.movedAt, isCount);
    case 'standing':
      return isStanding(value.standing) && isOptional(value.basis, isCount);
    default:
      return isText(value.kind);
  }
}
