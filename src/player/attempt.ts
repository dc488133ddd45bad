import type { Happening, HistoryEvent, MoveEvent, Standing } from '../formats/events.ts';
import type { Settings, Status } from '../game/rules.ts';
import type { AnyRules, Puzzle } from '../games/registry.ts';
import { basisOf } from './basis.ts';
import { compareStandings, gaveUpBefore, outcomeOf } from './outcome.ts';

/** A puzzle with a history's moves played on it. */
export interface Attempt {
  /** Those in force, which may not be the player's latest. */
  readonly settings: Settings;
  readonly state: unknown;
  readonly status: Status;
  /** Without those that repeat another device's, or that a revision made wrong. */
  readonly kept: readonly MoveEvent[];
  /** The move that completed the puzzle. */
  readonly completedBy?: MoveEvent;
}

/**
 * The best attempt in one puzzle's events, which must be in order. The `chosen` settings apply if there is none yet.
 * One that is under way only loses those that may be left.
 */
export function replay(rules: AnyRules, puzzle: Puzzle, events: readonly HistoryEvent[], chosen: Settings): Attempt {
  const playOut = (chain: readonly MoveEvent[], settings: Settings): Attempt => {
    const state = rules.start(puzzle, settings);
    let attempt: Attempt = { settings, state, status: rules.status(state), kept: [] };
    for (const event of chain) {
      const turn = rules.play(attempt.state, event.move);
      if (turn.move !== undefined) attempt = extend(attempt, event, turn.state, rules.status(turn.state));
    }
    return attempt;
  };
  const moves = events.filter((event) => event.kind === 'move');
  const best = (rules.poolsMoves ? [moves] : chainsOf(moves))
    .map((chain) => playOut(chain, recordedSettings(chain) ?? chosen))
    .reduce((best, next) =>
      (compareStandings(next.status, best.status) || next.kept.length - best.kept.length) >= 0 ? next : best,
    );
  const left =
    rules.switches?.filter(({ name, isLeavable }) => isLeavable && best.settings[name] && !chosen[name]) ?? [];
  if (left.length === 0 || best.status.finished) return best;
  return playOut(best.kept, { ...best.settings, ...Object.fromEntries(left.map(({ name }) => [name, false])) });
}

export function recordedSettings(chain: readonly MoveEvent[]): Settings | undefined {
  return chain.findLast(({ settings }) => settings)?.settings;
}

export function extend(attempt: Attempt, event: MoveEvent, state: unknown, status: Status): Attempt {
  const completedBy = attempt.completedBy ?? (status.completed ? event : undefined);
  return { ...attempt, state, status, kept: [...attempt.kept, event], completedBy };
}

/**
 * Each move names the one that it follows. Two devices that go on from the same move therefore make two attempts with
 * a common beginning, and their moves never interleave. A move waits for the one that it follows to arrive.
 */
function chainsOf(moves: readonly MoveEvent[]): MoveEvent[][] {
  const chains = new Map<string, MoveEvent[]>();
  const followed = new Set<string | undefined>();
  for (const move of moves) {
    const before = move.follows === undefined ? [] : chains.get(move.follows);
    if (!before) continue;
    chains.set(move.id, [...before, move]);
    followed.add(move.follows);
  }
  const whole = [...chains].filter(([id]) => !followed.has(id)).map(([, chain]) => chain);
  return whole.length > 0 ? whole : [[]];
}

export function standingOf({ completed, finished, progress, tallies }: Status): Standing {
  return { completed, finished, progress, tallies };
}

/** What a replay has found and the events do not say yet. */
export function unrecorded({ status, completedBy }: Attempt, events: readonly HistoryEvent[]): Happening[] {
  const outcome = outcomeOf(events);
  const happenings: Happening[] = [];
  if (completedBy && !(outcome.completedOn && outcome.completedOn <= completedBy.day)) {
    const { day, at } = completedBy;
    if (!gaveUpBefore(events, at)) happenings.push({ kind: 'complete', day, movedAt: at });
  }
  // It comes last, since it says that nothing is left to record.
  if (outcome.needsReplay || status.progress > outcome.progress) {
    happenings.push({ kind: 'standing', standing: standingOf(status), basis: basisOf(events) });
  }
  return happenings;
}
