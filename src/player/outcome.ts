import { type HistoryEvent, isStanding, type Standing } from '../formats/events.ts';
import { coversAll, isPooled } from './basis.ts';

/** What one puzzle's events come to, found without the puzzle. */
export interface Outcome extends Standing {
  /** The first of the publisher's days on which it was completed. */
  readonly completedOn?: string;
  readonly gaveUp: boolean;
  readonly hints: number;
  /** The player did more than look at the solutions. */
  readonly played: boolean;
  /** No one has yet played all its moves together, so it may come to more than this says. */
  readonly needsReplay: boolean;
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
  played: false,
  needsReplay: false,
};

/** Above 0 when `a` is the better. */
export function compareStandings(a: Standing, b: Standing): number {
  return Number(a.completed) - Number(b.completed) || a.progress - b.progress;
}

/** The events must be in order. */
export function outcomeOf(events: readonly HistoryEvent[]): Outcome {
  const moves = events.filter((event) => event.kind === 'move');
  const standings = events.filter((event) => event.kind === 'move' || event.kind === 'standing');
  const whole = standings.filter(coversAll(events));
  // Of two equal standings the fuller tallies are those of the one that takes in everything, or else of the later.
  const best = [...standings, ...whole].reduce<(typeof standings)[number] | undefined>(
    (best, next) => (compareStandings(next.standing, best?.standing ?? UNPLAYED) >= 0 ? next : best),
    undefined,
  );
  const { finished, progress, tallies } = best?.standing ?? UNPLAYED;
  // Some of the moves outrank all of them only if a tab of an earlier release, with stricter rules, ranked them all.
  const isUnderrated =
    best !== undefined &&
    !finished &&
    !whole.includes(best) &&
    standings.every(({ revision }) => revision <= best.revision);
  const [completedOn] = events
    .flatMap((event) => (event.kind === 'complete' && !gaveUpBefore(events, event.movedAt ?? 0) ? event.day : []))
    .sort();
  const completed = completedOn !== undefined;
  const hints = new Set(
    events.flatMap((event) => (event.kind === 'hinted' ? (event.opening ?? `${event.step}:${event.solution}`) : [])),
  ).size;
  return {
    completed,
    completedOn,
    finished,
    progress,
    tallies,
    gaveUp: gaveUpBefore(events, Infinity),
    hints,
    played: moves.length > 0 || hints > 0 || completed,
    needsReplay: (whole.length === 0 || isUnderrated) && moves.some(isPooled),
  };
}

export function gaveUpBefore(events: readonly HistoryEvent[], time: number): boolean {
  return events.some(({ kind, at }) => kind === 'give-up' && at < time);
}

export function isOutcome(value: unknown): value is Outcome {
  if (!isStanding(value)) return false;
  const { completedOn = '', hints, needsReplay } = value as Partial<Outcome>;
  return typeof completedOn === 'string' && typeof hints === 'number' && typeof needsReplay === 'boolean';
}

/** Begun, and still able to be completed. */
export function isUnderWay(outcome: Outcome | undefined): boolean {
  return outcome !== undefined && !outcome.completed && !outcome.finished && !outcome.gaveUp;
}
