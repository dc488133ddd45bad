import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { AppRoute } from '../../formats/paths.ts';
import { RULES } from '../../games/parts.ts';
import { leavesOut, SLOTS, type Slot, slotId } from '../../games/slots.ts';
import { say } from '../../language/say.ts';
import { type Game, isOver, type Playable } from '../../player/game.ts';
import { titleOfGame } from '../../ui/pages/game-title.ts';
import { type App, useApp } from '../app/context.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { newId } from '../platform/random-id.ts';
import { keep, recall } from '../storage/kept.ts';
import { Bar } from './bar.tsx';
import { Host } from './host.tsx';
import { useRestart } from './restart.tsx';
import { loadGame } from './session.ts';
import { begin, type KeptPractice, linkTo, PRACTICE_PREFIX } from './unpublished.ts';

/** The slot's unfinished practice puzzle, or else a fresh one. */
async function practicePuzzle(app: App, slot: Slot, wantsFresh: boolean): Promise<Playable | Refusal> {
  const key = PRACTICE_PREFIX + slotId(slot);
  const kept = await recall<KeptPractice>(app.storage, key);
  const opened = typeof kept === 'string' ? await (await import('./open-link.ts')).openLink(app, kept) : kept;
  const earlier = isRefusal(opened) ? undefined : opened;
  if (earlier && !wantsFresh && !isOver(await loadGame(app, earlier))) return earlier;
  const generated = await app.runJob('generate', { ...slot, seed: newId() });
  if (isRefusal(generated)) return generated;
  const { fingerprint } = await RULES.load(slot.game);
  if (earlier && fingerprint(earlier) === fingerprint(generated)) return practicePuzzle(app, slot, true);
  const puzzle = await begin(app, generated);
  await keep(app.storage, key, puzzle);
  return puzzle;
}

export function PracticePage({
  route,
}: {
  readonly route: Extract<AppRoute, { page: 'practice' }>;
}): VNode | undefined {
  const app = useApp();
  const { slot } = route;
  const latest = useObserved(app.days.latest);
  const isDaily = !latest || isRefusal(latest) || !leavesOut(latest, slot);
  const [round, setRound] = useState(0);
  const puzzle = useLoaded(() => practicePuzzle(app, slot, round > 0), [round]);
  const drawNext = (): void => {
    app.keys.hold();
    setRound(round + 1);
  };
  const newGame = useRestart(say('host.newGame'), drawNext);
  if (!puzzle) return undefined;
  if (isRefusal(puzzle)) return <Problem title={titleOfGame(route) as string} refusal={puzzle} />;

  const levels = SLOTS.filter(({ game }) => game === slot.game);
  const tabs = levels.map((level) => ({ slot: level, href: app.hrefOf({ page: 'practice', slot: level }) }));
  const hasTabs = levels.length > 1;
  const top = (game: Game): VNode => (
    <>
      <Bar slot={slot} caption={say('host.practice')} tabs={tabs}>
        {newGame.button(game)}
      </Bar>
      {!hasTabs && newGame.question(game)}
    </>
  );
  const foot = (game: Game): VNode => (
    <>
      {hasTabs && newGame.button(game)}
      {hasTabs && newGame.question(game)}
      <PuzzleLink key={game.puzzle.id} href={linkTo(app, game)} />
      {isDaily && <a href={app.hrefOf({ page: 'daily', slot })}>{say('host.todaysPuzzle')}</a>}
    </>
  );
  return <Host puzzle={puzzle} top={top} foot={foot} onNext={drawNext} />;
}

/** A click copies the address. Where that cannot be done it opens it, to be copied from the address bar. */
function PuzzleLink({ href }: { readonly href: string }): VNode {
  const { toShare } = useApp();
  const [isCopied, setCopied] = useState(false);
  const copy = async (event: MouseEvent): Promise<void> => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(toShare(href));
      setCopied(true);
    } catch {
      location.assign(href);
    }
  };
  return (
    <span>
      <a href={href} onClick={copy} onMouseDown={(event) => event.preventDefault()}>
        {say('host.link')}
      </a>{' '}
      <span aria-live="polite">{isCopied && say('share.copied')}</span>
    </span>
  );
}
