import { message, type Text } from '../core/message.ts';
import type { Happening, HistoryEvent, MoveEvent } from '../formats/events.ts';
import type { Settings, Verdict } from '../game/rules.ts';
import type { AnyRules, Puzzle } from '../games/registry.ts';
import { type Attempt, extend, recordedSettings, replay, standingOf, unrecorded } from './attempt.ts';
import { basisOf } from './basis.ts';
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

/** Stamps a game's new events with a time and an ID, and keeps them. */
export interface EventRecorder {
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
  recorder: EventRecorder,
): Game {
  const events = mergeHistories(history);
  const attempt = replay(rules, puzzle, events, settings);
  return settle({ rules, puzzle, settings, events, attempt, outcome: outcomeOf(events) }, recorder);
}

export function playMove(game: Game, text: string, recorder: EventRecorder): { game: Game; verdict: Verdict } {
  if (game.outcome.gaveUp) return { game, verdict: { verdict: 'closed', message: message('result.closed') } };
  const { rules } = game;
  const objection = rules.objection?.(game.attempt.state, text);
  if (objection) return { game, verdict: objection };
  const { state, verdict, move } = rules.play(game.attempt.state, text);
  if (move === undefined) return { game, verdict };

  const status = rules.status(state);
  const day = recorder.today();
  const made = stamp(game, { kind: 'move', move, day, standing: standingOf(status) }, recorder) as MoveEvent;
  const event = { ...made, ...placeOf(made, game) };
  const attempt = extend(game.attempt, event, state, status);
  const moved = append({ ...game, attempt }, event, recorder);
  // A completion that the player has been shown stands, whatever another device turns out to have done.
  const completes = attempt.completedBy === event;
  return { game: completes ? addEvent(moved, { kind: 'complete', day }, recorder) : moved, verdict };
}

/** How a new move stands to the earlier ones. */
function placeOf(move: MoveEvent, { rules, events, attempt: { kept, settings } }: Game): Partial<MoveEvent> {
  if (rules.poolsMoves) return { basis: basisOf([...events, move]) };
  const last = kept.at(-1);
  return { ...(last && { follows: last.id }), ...(settings !== recordedSettings(kept) && { settings }) };
}

export function addEvent(game: Game, happening: Happening, recorder: EventRecorder): Game {
  return settle(append(game, stamp(game, happening, recorder), recorder), recorder);
}

function stamp(
  { puzzle: { id: puzzle, revision }, events }: Game,
  happening: Happening,
  recorder: EventRecorder,
): HistoryEvent {
  // A clock that was set back must not put an event before the ones that led to it.
  const at = Math.max(Math.round(recorder.now()), (events.at(-1)?.at ?? 0) + 1);
  return { id: recorder.newId(), puzzle, revision, at, ...happening };
}

function append(game: Game, event: HistoryEvent, recorder: EventRecorder): Game {
  recorder.record(event);
  const events = [...game.events, event];
  return { ...game, events, outcome: outcomeOf(events) };
}

function settle(game: Game, recorder: EventRecorder): Game {
  return unrecorded(game.attempt, game.events).reduce(
    (next, news) => append(next, stamp(next, news, recorder), recorder),
    game,
  );
}

/** No more moves can change anything that the puzzle asks for. */
export function isOver({ attempt, outcome }: Game): boolean {
  return attempt.status.finished || outcome.gaveUp;
}

/** How the game stands, in a few words. */
export function summaryOf({ rules, attempt: { status }, outcome }: Game): Text {
  if (!outcome.gaveUp || status.finished) return status.summary;
  if (!outcome.played) return message('result.notPlayed');
  // Finds stay found, but what was left of a single attempt is gone.
  return rules.poolsMoves ? status.summary : message('result.gaveUp');
}

/** Whether the player has made this very solution, in any order or form. */
export function isFound({ rules, attempt }: Game, solution: string): boolean {
  return rules.isFound?.(attempt.state, solution) ?? rules.play(attempt.state, solution).move === undefined;
}

/** Whether one of the puzzle's listed solutions is still wanted. Another may have stood in for it. */
export function isMissing(game: Game, solution: string): boolean {
  return game.rules.isMissing?.(game.attempt.state, solution) ?? !isFound(game, solution);
}
