import { type HistoryEvent, isStanding, type Standing } from '../formats/events.ts';

/** What one puzzle's events come to, found without the puzzle. */
export interface Outcome extends Standing {
  /** The first of the publisher's days on which it was completed. */
  readonly completedOn?: string;
  readonly gaveUp: boolean;
  readonly hints: number;
}

/** By puzzle ID. */
export type Outcomes = Readonly<Record<string, Outcome>>;

export const UNPLAYED: Outcome = {
  completed: false,
  finished: false,
  progress: 0,
  tallies: {},
  gaveUp: false,
  hints: 0,
};

/** Above 0 when `a` is the better. */
export function compareStandings(a: Standing, b: Standing): number {
  return Number(a.completed) - Number(b.completed) || a.progress - b.progress;
}

/** The events must be in order: of two equal standings the later has the fuller tallies. */
export function outcomeOf(events: readonly HistoryEvent[]): Outcome {
  let best: Standing = UNPLAYED;
  let completedOn: string | undefined;
  let gaveUp = false;
  const hints = new Set<string>();
  for (const event of events) {
    if (event.kind === 'give-up') gaveUp = true;
    if (event.kind === 'hint') hints.add(event.line === 0 ? event.text : `${event.line} ${event.solution}`);
    if (event.kind === 'complete' && !(completedOn && completedOn < event.day)) completedOn = event.day;
    if ((event.kind === 'move' || event.kind === 'standing') && compareStandings(event.standing, best) >= 0) {
      best = event.standing;
    }
  }
  return { ...best, completed: completedOn !== undefined, completedOn, gaveUp, hints: hints.size };
}

export function isOutcome(value: unknown): value is Outcome {
  if (!isStanding(value)) return false;
  const { completedOn = '', hints } = value as Partial<Outcome>;
  return typeof completedOn === 'string' && typeof hints === 'number';
}

/** Begun, and still able to be completed. */
export function isUnderWay(outcome: Outcome | undefined): boolean {
  return outcome !== undefined && !outcome.completed && !outcome.finished && !outcome.gaveUp;
}
