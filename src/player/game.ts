import type { Happening, HistoryEvent, MoveEvent } from '../formats/events.ts';
import type { Settings, Verdict } from '../games/game.ts';
import type { AnyRules, Puzzle } from '../games/registry.ts';
import { type Attempt, extend, replay, standingOf, unrecorded } from './attempt.ts';
import { mergeHistories } from './history.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

/** A puzzle, and the name under which its history is kept. */
export type Playable = Puzzle & { readonly id: string; readonly revision: number };

/** One player's game of one puzzle. Each function below makes a new one. */
export interface Game {
  readonly rules: AnyRules;
  readonly puzzle: Playable;
  readonly settings: Settings;
  readonly events: readonly HistoryEvent[];
  readonly attempt: Attempt;
  readonly outcome: Outcome;
}

export interface Surroundings {
  now(): number;
  /** The publisher's day. */
  today(): string;
  newId(): string;
  /** Is given every new event. */
  record(event: HistoryEvent): void;
}

/** Replays the events, in any order, and records what they achieve together. */
export function openGame(
  { rules, puzzle, settings, events: history }: Pick<Game, 'rules' | 'puzzle' | 'settings' | 'events'>,
  surroundings: Surroundings,
): Game {
  const events = mergeHistories(history);
  const attempt = replay(rules, puzzle, events, settings);
  return settle({ rules, puzzle, settings, events, attempt, outcome: outcomeOf(events) }, surroundings);
}

export function playMove(game: Game, text: string, surroundings: Surroundings): { game: Game; verdict: Verdict } {
  if (game.outcome.gaveUp) return { game, verdict: { verdict: 'closed', message: 'This game is over.' } };
  const { rules } = game;
  const { state, verdict, move } = rules.play(game.attempt.state, text);
  if (move === undefined) return { game, verdict };

  const status = rules.status(state);
  const last = game.attempt.kept.at(-1);
  const place = rules.poolsMoves ? {} : last ? { follows: last.id } : { settings: game.settings };
  const moved = addEvent(
    game,
    { kind: 'move', move, day: surroundings.today(), standing: standingOf(status), ...place },
    surroundings,
  );
  const attempt = extend(game.attempt, moved.events.at(-1) as MoveEvent, state, status);
  return { game: settle({ ...moved, attempt }, surroundings), verdict };
}

export function addEvent(game: Game, happening: Happening, surroundings: Surroundings): Game {
  const { id: puzzle, revision } = game.puzzle;
  // A clock that was set back must not put an event before the ones that led to it.
  const at = Math.max(Math.round(surroundings.now()), (game.events.at(-1)?.at ?? 0) + 1);
  const event: HistoryEvent = { id: surroundings.newId(), puzzle, revision, at, ...happening };
  surroundings.record(event);
  const events = [...game.events, event];
  return { ...game, events, outcome: outcomeOf(events) };
}

function settle(game: Game, surroundings: Surroundings): Game {
  return unrecorded(game.attempt, game.events).reduce((next, news) => addEvent(next, news, surroundings), game);
}

/** No more moves can change anything that the puzzle asks for. */
export function isOver({ attempt, outcome }: Game): boolean {
  return attempt.status.finished || outcome.gaveUp;
}

/** Whether one of the puzzle's listed solutions is still wanted. */
export function isMissing({ rules, attempt }: Game, solution: string): boolean {
  return rules.isMissing?.(attempt.state, solution) ?? rules.play(attempt.state, solution).move !== undefined;
}
