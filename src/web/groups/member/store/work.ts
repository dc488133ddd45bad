import type { Hint, Task, Work } from '../../../../formats/groups.ts';
import { RULES } from '../../../../games/parts.ts';
import type { App } from '../../../app/context.ts';
import type { Progress } from '../../../host/in-turn.tsx';
import { SEATS, type Seat } from '../../secrets.ts';
import { addToOutbox, type Place, readOutbox } from './outbox.ts';
import { readRecord, readRecords, writeRecord } from './records.ts';

/** What the server has confirmed of one puzzle, and after it what is on its way there. */
export interface Played {
  readonly moves: readonly string[];
  readonly hints: readonly Hint[];
  /** The server's word, where nothing has been added since. */
  readonly isCompleted?: boolean;
}

export function isSameHint(a: Hint, b: Hint): boolean {
  return a.solution === b.solution && a.step === b.step;
}

/** For each of a task's puzzles. */
export async function loadPlayed(app: App, seat: Seat, { id, puzzles }: Task): Promise<Played[]> {
  // In this order, an item that is confirmed in between is seen twice, and never not at all.
  const unsent = readOutbox(app, seat).filter(({ task }) => task === id);
  const confirmed = await readRecords(app, seat, 'work', `${id}/`);
  return puzzles.map((_, place) => {
    const { moves = [], hints = [], completed = false } = confirmed[place] ?? {};
    const items = unsent.filter(({ puzzle }) => puzzle === place);
    const more = items.flatMap((item) => ('move' in item && !item.isWrong ? item.move : []));
    return {
      moves: [...new Set([...moves, ...more])],
      hints: [...hints, ...items.flatMap((item) => ('hint' in item ? item.hint : []))],
      isCompleted: completed || (more.length > 0 ? undefined : false),
    };
  });
}

export async function loadProgress(app: App, seat: Seat, task: Task): Promise<Progress[]> {
  const replay = async (place: number, moves: readonly string[]): Promise<boolean> => {
    const puzzle = task.puzzles[place];
    const rules = await RULES.load(puzzle.game);
    return rules.status(moves.reduce((state, move) => rules.play(state, move).state, rules.start(puzzle))).completed;
  };
  return Promise.all(
    (await loadPlayed(app, seat, task)).map(async ({ moves, hints, isCompleted }, place) => ({
      completed: isCompleted ?? (await replay(place, moves)),
      played: moves.length + hints.length > 0,
    })),
  );
}

/** A copy is kept only for as long as its member is on this device, since an answer may come after they have left. */
export function isPresent(app: App, { member }: Seat): boolean {
  return SEATS.read(app).some((seat) => seat.member === member && !seat.leftAt);
}

/**
 * Takes in the server's account of one puzzle. Whatever it had confirmed and now lacks is sent again: the answer was
 * overtaken by a later one, and then that changes nothing, or the site was restored from a backup.
 */
export async function takeInWork(app: App, seat: Seat, place: Place, given: Work | null): Promise<void> {
  const name = `${place.task}/${place.puzzle}`;
  const known = await readRecord(app, seat, 'work', name);
  const work = given ?? (known && { ...known, completed: false, moves: [], hints: [] });
  if (!work || !isPresent(app, seat)) return;
  // A move goes again with its age, so that a restore does not make timely work late.
  const heardAt = (move: string): number => known?.heardAt?.[known.moves.indexOf(move)] ?? Date.now();
  for (const move of known?.moves ?? [])
    if (!work.moves.includes(move)) addToOutbox(app, seat, place, { move }, heardAt(move));
  for (const hint of known?.hints ?? []) {
    if (!work.hints.some((other) => isSameHint(hint, other))) addToOutbox(app, seat, place, { hint });
  }
  await writeRecord(app, seat, ['work', name], { ...work, heardAt: work.moves.map(heardAt) });
}
