// What only a player who takes a hint needs.
import { message, type Text } from '../../core/message.ts';
import { isRefusal } from '../../core/refusal.ts';
import type { JobResult } from '../../jobs/table.ts';
import type { Game } from '../../player/game.ts';
import { nextHints } from '../../player/hints.ts';
import type { App } from '../app/context.ts';
import type { Session } from './session.ts';

export { hintedSolution, linesTaken } from '../../player/hints.ts';

export function askForHints({ runJob }: App, { puzzle, attempt }: Game): Promise<JobResult<'hints'>> {
  return runJob('hints', { puzzle, moves: attempt.kept.map(({ move }) => move) });
}

/** Records the next hint. Returns what to say if there is none. */
export async function takeHint(app: App, session: Session): Promise<Text | undefined> {
  const { attempt } = session.game.get();
  const hints = await askForHints(app, session.game.get());
  if (isRefusal(hints)) return hints.message;
  // A move made in the meantime may have been the very solution.
  if (session.game.get().attempt !== attempt) return takeHint(app, session);
  const next = hints ? nextHints(session.game.get(), hints) : [];
  if (next.length === 0) return message('host.noMoreHints');
  for (const hint of next) session.record(hint);
}

/** Where there is no room for all the lines, shows the newest, as far as that leaves the keys on the screen. */
export function showNewest(box: HTMLElement): (() => void) | undefined {
  const newest = box.querySelector<HTMLElement>('p:last-child');
  box.style.minHeight = '';
  if (!newest) return undefined;
  // Its height changes when the phone is turned.
  const sizes = new ResizeObserver(() => {
    box.style.minHeight = `min(${newest.offsetHeight}px, max(5em, 100svh - 35rem))`;
    box.scrollTop = newest.offsetTop;
  });
  sizes.observe(newest);
  return () => sizes.disconnect();
}
