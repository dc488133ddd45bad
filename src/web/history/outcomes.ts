import { isRefusal } from '../../core/refusal.ts';
import { dateOfPuzzle } from '../../formats/puzzle-id.ts';
import type { Outcomes } from '../../player/outcome.ts';
import type { App } from '../app/context.ts';
import { loadGame } from '../host/session.ts';

/**
 * The outcomes of one month's daily puzzles, or of all. Every figure is read through here. A puzzle whose moves nobody
 * has played together is replayed first, which records the result; one that cannot be had now waits for the next call.
 */
export async function loadOutcomes(app: App, month?: string): Promise<Outcomes> {
  const outcomes = { ...(await app.history.loadIndex(month)) };
  const dates = new Set(Object.keys(outcomes).flatMap((id) => (outcomes[id].needsReplay ? dateOfPuzzle(id) : [])));
  const replayDay = async (date: string): Promise<void> => {
    const day = await app.days.loadDay(date);
    for (const puzzle of isRefusal(day) ? [] : day.puzzles) {
      if (outcomes[puzzle.id]?.needsReplay) outcomes[puzzle.id] = (await loadGame(app, puzzle)).outcome;
    }
  };
  await Promise.allSettled([...dates].map(replayDay));
  return outcomes;
}
