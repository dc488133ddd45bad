import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { slotName } from '../../games/registry.ts';
import { runJob } from '../../jobs/browser.ts';
import { isRefusal } from '../../math/refusal.ts';
import type { Game, Playable } from '../../player/game.ts';
import { loadView, type View } from '../games/view.ts';
import { useLoaded, useObserved } from '../hooks.ts';
import { Problem } from '../problem.tsx';
import { SaveNotice } from '../save-notice.tsx';
import { SITE } from '../site.ts';
import { arrivals } from '../storage/history.ts';
import { openSession, type Session } from './session.ts';
import { Tools } from './tools.tsx';
import './host.css';

interface HostProps {
  readonly puzzle: Playable;
  /** Only a published puzzle has one. */
  readonly date?: string;
  /** What stands above the board: the bar, and any notices. */
  readonly top: (game: Game) => ComponentChildren;
  /** More links and buttons for the foot of the tools. */
  readonly children?: ComponentChildren;
}

/** Plays one puzzle: its game's view, and around that what all games have. */
export function Host(props: HostProps): VNode | undefined {
  const { puzzle } = props;
  const loaded = useLoaded(
    () => Promise.all([openSession(puzzle), loadView(puzzle.game)]),
    [puzzle.id, puzzle.revision],
  );
  if (!loaded) return undefined;
  if (isRefusal(loaded)) return <Problem title={slotName(puzzle)} refusal={loaded} />;
  const [session, view] = loaded;
  return <Table {...props} session={session} view={view} />;
}

interface TableProps extends HostProps {
  readonly session: Session;
  readonly view: View;
}

function Table({ session, view: GameView, date, top, children }: TableProps): VNode {
  const game = useObserved(session.game);
  const { puzzle, attempt, settings, outcome } = game;
  const moves = useMemo(() => attempt.kept.map(({ move }) => move), [attempt]);
  const [lastTried, setLastTried] = useState<string>();
  useLayoutEffect(() => {
    // Events may have arrived while the view was loading.
    void session.catchUp();
    return arrivals.watch(session.catchUp);
  }, [session]);

  const report = new URLSearchParams({ puzzle: puzzle.id, attempt: lastTried ?? moves.at(-1) ?? '' });
  return (
    <div class="host" data-game={puzzle.game}>
      {top(game)}
      <SaveNotice />
      <GameView
        key={`${puzzle.id} ${puzzle.revision}`}
        puzzle={puzzle}
        state={attempt.state}
        moves={moves}
        closed={outcome.gaveUp}
        settings={settings}
        setSetting={session.setSetting}
        play={(move) => {
          setLastTried(move);
          return session.play(move);
        }}
        runJob={runJob}
      >
        <Tools game={game} session={session} date={date}>
          {children}
          {date && <a href={`${SITE.base}corrections?${report}`}>Report a problem</a>}
        </Tools>
      </GameView>
    </div>
  );
}
