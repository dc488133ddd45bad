import type { Happening, HistoryEvent, MoveEvent, Standing } from '../formats/events.ts';
import type { Settings, Status } from '../games/game.ts';
import type { AnyRules, Puzzle } from '../games/registry.ts';
import { compareStandings, outcomeOf } from './outcome.ts';

/** A puzzle with a history's moves played on it. */
export interface Attempt {
  readonly state: unknown;
  readonly status: Status;
  /** Without those that repeat another device's, or that a revision made wrong. */
  readonly kept: readonly MoveEvent[];
  /** The move that completed the puzzle. */
  readonly completedBy?: MoveEvent;
}

/** The best attempt in one puzzle's events, which must be in order. `settings` apply if there is none yet. */
export function replay(rules: AnyRules, puzzle: Puzzle, events: readonly HistoryEvent[], settings: Settings): Attempt {
  const moves = events.filter((event) => event.kind === 'move');
  const attempts = (rules.poolsMoves || moves.length === 0 ? [moves] : chainsOf(moves)).map((chain) => {
    const state = rules.start(puzzle, chain[0]?.settings ?? settings);
    let attempt: Attempt = { state, status: rules.status(state), kept: [] };
    for (const event of chain) {
      const turn = rules.play(attempt.state, event.move);
      if (turn.move !== undefined) attempt = extend(attempt, event, turn.state, rules.status(turn.state));
    }
    return attempt;
  });
  return attempts.reduce((best, next) =>
    (compareStandings(next.status, best.status) || next.kept.length - best.kept.length) >= 0 ? next : best,
  );
}

export function extend(attempt: Attempt, event: MoveEvent, state: unknown, status: Status): Attempt {
  const completedBy = attempt.completedBy ?? (status.completed ? event : undefined);
  return { state, status, kept: [...attempt.kept, event], completedBy };
}

/**
 * Each move names the one that it follows. Two devices that go on from the same move therefore make two attempts with
 * a common beginning, and their moves never interleave.
 */
function chainsOf(moves: readonly MoveEvent[]): MoveEvent[][] {
  const chains = new Map<string, MoveEvent[]>();
  const followed = new Set<string | undefined>();
  for (const move of moves) {
    chains.set(move.id, [...(chains.get(move.follows ?? '') ?? []), move]);
    followed.add(move.follows);
  }
  const whole = [...chains].filter(([id]) => !followed.has(id)).map(([, chain]) => chain);
  return whole.length > 0 ? whole : [[]];
}

export function standingOf({ completed, finished, progress, tallies }: Status): Standing {
  return { completed, finished, progress, tallies };
}

/** What the attempt has achieved and the events do not say yet. */
export function unrecorded({ status, completedBy }: Attempt, events: readonly HistoryEvent[]): Happening[] {
  const outcome = outcomeOf(events);
  const happenings: Happening[] = [];
  if (status.progress > outcome.progress) {
    happenings.push({ kind: 'standing', standing: standingOf(status) });
  }
  if (completedBy && !(outcome.completedOn && outcome.completedOn <= completedBy.day)) {
    const gaveUpFirst = events.some(({ kind, at }) => kind === 'give-up' && at < completedBy.at);
    if (!gaveUpFirst) happenings.push({ kind: 'complete', day: completedBy.day });
  }
  return happenings;
}
