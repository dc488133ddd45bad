import { setImmediate } from 'node:timers/promises';
import type { Standing } from '../../formats/events.ts';
import {
  type Hint,
  MAX_HINTS,
  MAX_KEPT_MOVES,
  MAX_MOVE_LENGTH,
  MAX_WRONG_ENTRIES,
  type Sending,
} from '../../formats/groups.ts';
import type { Turn } from '../../game/rules.ts';
import { ideaIn } from '../../games/ideas.ts';
import { RULES, TUTORS } from '../../games/parts.ts';
import type { AnyRules, Puzzle } from '../../games/registry.ts';
import { standingOf } from '../../player/attempt.ts';
import { turnAway } from './refusal.ts';
import { ROW_SIZE } from './room.ts';

/** How long a replay runs before other requests get a turn. */
const SLICE_MS = 10;

/** In milliseconds since 1970: when a move arrived, and when its device says that it was made. */
export interface Timing {
  readonly at: number;
  readonly madeAt: number;
}

export interface StoredEntry extends Timing {
  readonly move: string;
  readonly verdict: string;
  /** Only for a kept move: as the history spells it. */
  readonly kept?: string;
  readonly idea?: string;
  /** It was kept, though it misses the target. */
  readonly isMiss?: boolean;
}

/** All that is kept of one member at one puzzle. */
export interface PlayRecord {
  readonly entries: readonly StoredEntry[];
  readonly hints: readonly Hint[];
}

export interface Summary {
  readonly standing: Standing;
  readonly finds: number;
  readonly wrong: number;
  readonly hints: number;
  /** Of the move that completed the puzzle, or else of the last that was kept, or else of the first entry. */
  readonly timing?: Timing;
}

/** Is told how many milliseconds of the server's own thread were spent, and throws once that is too many. */
export type Meter = (milliseconds: number) => void;

export const NO_PLAY: PlayRecord = { entries: [], hints: [] };

/** A right answer that was found before, or that came after the end, is no mistake. */
export function isWrong({ verdict }: StoredEntry): boolean {
  return !['accepted', 'duplicate', 'finished'].includes(verdict);
}

export function keptMoves({ entries }: PlayRecord): string[] {
  return entries.flatMap(({ kept }) => kept ?? []);
}

function judge(rules: AnyRules, state: unknown, move: string): Turn<unknown> {
  if (move.length > MAX_MOVE_LENGTH) return { state, verdict: { verdict: 'limit', message: '' } };
  const objection = rules.objection?.(state, move);
  return objection ? { state, verdict: objection } : rules.play(state, move);
}

function unionOf(had: readonly Hint[], sent: readonly Hint[]): Hint[] {
  const hints = new Map([...had, ...sent, ...had].map((hint) => [`${hint.step} ${hint.solution}`, hint]));
  return [...hints.values()].slice(0, MAX_HINTS);
}

/** Plays the moves that a record lacks after those that it has, by the game's own rules. */
export async function playOn(
  puzzle: Puzzle,
  before: PlayRecord,
  { moves, ages = [], hints: sentHints = [] }: Sending,
  { at, meter }: { readonly at: number; readonly meter: Meter },
): Promise<{ record: PlayRecord; summary: Summary }> {
  const tutor = await TUTORS.load(puzzle.game);
  const rules = RULES.of(puzzle.game);
  let sliceStart = performance.now();
  // Any other wait would let in the replays that came with this one, and their time would be counted as its own.
  const isSliceOver = (): boolean => performance.now() - sliceStart >= SLICE_MS;
  async function shareThread(): Promise<void> {
    meter(performance.now() - sliceStart);
    await setImmediate();
    sliceStart = performance.now();
  }

  let state = rules.start(puzzle);
  let deciding: StoredEntry | undefined;
  let isCompleted = false;
  function advance(next: unknown, entry: StoredEntry): void {
    state = next;
    if (isCompleted) return;
    deciding = entry;
    isCompleted = rules.status(state).completed;
  }
  for (const entry of before.entries) {
    if (entry.kept !== undefined) advance(rules.play(state, entry.kept).state, entry);
    if (isSliceOver()) await shareThread();
  }

  const entries = [...before.entries];
  const known = new Set(entries.flatMap(({ move, kept }) => [move, kept]));
  let keptCount = keptMoves(before).length;
  for (const [index, typed] of moves.entries()) {
    // One character past the limit is enough to show that it was passed.
    const move = typed.trim().slice(0, MAX_MOVE_LENGTH + 1);
    if (move === '' || known.has(move)) continue;
    const { state: next, verdict, move: kept } = judge(rules, state, move);
    const entry = { move, verdict: verdict.verdict, at, madeAt: at - Math.round(Math.max(0, ages[index] ?? 0)) };
    known.add(move).add(kept);
    if (kept !== undefined) {
      if (++keptCount > MAX_KEPT_MOVES) turnAway('too-many-moves');
      entries.push({ ...entry, kept, idea: ideaIn(puzzle, kept), isMiss: tutor.isMiss?.(puzzle, kept) });
      advance(next, entry);
    } else if (entries.length - keptCount < MAX_WRONG_ENTRIES) entries.push(entry);
    if (isSliceOver()) await shareThread();
  }
  meter(performance.now() - sliceStart);

  const hints = unionOf(before.hints, sentHints);
  deciding ??= entries[0];
  const summary: Summary = {
    standing: standingOf(rules.status(state)),
    finds: new Set(entries.flatMap(({ idea }) => idea ?? [])).size,
    wrong: entries.filter(isWrong).length,
    // An opening that several solutions share is one hint, as in a player's own statistics.
    hints: new Set(hints.map(({ opening, step, solution }) => opening ?? `${step} ${solution}`)).size,
    timing: deciding && { at: deciding.at, madeAt: deciding.madeAt },
  };
  return { record: { entries, hints }, summary };
}

/** A record only grows. */
export function hasGrown(before: PlayRecord, after: PlayRecord): boolean {
  return after.entries.length > before.entries.length || after.hints.length > before.hints.length;
}

export function columnsOf(record: PlayRecord, summary: Summary): { record: string; summary: string; size: number } {
  const columns = { record: JSON.stringify(record), summary: JSON.stringify(summary) };
  return { ...columns, size: 2 * ROW_SIZE + Buffer.byteLength(columns.record) };
}
