import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Verdict } from '../../game/rules.ts';
import type { View } from '../../game/view.ts';
import type { Puzzle } from '../../games/registry.ts';
import { slotName } from '../../language/names.ts';
import type { Game, Playable } from '../../player/game.ts';
import type { Submission } from '../../player/report.ts';
import { VIEWS } from '../../ui/registry.ts';
import { useApp } from '../app/context.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { SaveNotice } from '../kit/save-notice.tsx';
import { ReportLink } from './report-link.tsx';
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
  readonly foot: (game: Game) => ComponentChildren;
}

/** Plays one puzzle: its game's view, and around that what all games have. */
export function Host(props: HostProps): VNode | undefined {
  const app = useApp();
  const { puzzle } = props;
  const loaded = useLoaded(
    () => Promise.all([openSession(app, puzzle), VIEWS.load(puzzle.game)]),
    [puzzle.id, puzzle.revision],
  );
  if (!loaded) return undefined;
  if (isRefusal(loaded)) return <Problem title={slotName(puzzle)} refusal={loaded} />;
  const [session, view] = loaded;
  return <Table {...props} session={session} view={view} />;
}

interface TableProps extends HostProps {
  readonly session: Session;
  readonly view: View<Puzzle>;
}

function Table({ session, view: GameView, date, top, foot }: TableProps): VNode {
  const { history, runJob } = useApp();
  const game = useObserved(session.game);
  const { puzzle, attempt, settings, outcome } = game;
  const moves = useMemo(() => attempt.kept.map(({ move }) => move), [attempt]);
  const [last, setLast] = useState<Submission>();
  useLayoutEffect(() => {
    // Events may have arrived while the view was loading.
    void session.catchUp();
    return history.arrivals.watch(session.catchUp);
  }, [session]);

  const play = (move: string): Verdict => {
    setLast({ move, before: session.game.get().attempt });
    return session.play(move);
  };

  return (
    <div class="host" data-game={puzzle.game}>
      {top(game)}
      <SaveNotice />
      <GameView
        key={`${puzzle.id} ${puzzle.revision}`}
        puzzle={puzzle}
        state={attempt.state as never}
        moves={moves}
        closed={outcome.gaveUp}
        settings={settings}
        setSetting={session.setSetting}
        play={play as () => never}
        runJob={runJob}
      >
        <Tools game={game} session={session} date={date}>
          {foot(game)}
          {date && <ReportLink game={game} last={last} />}
        </Tools>
      </GameView>
    </div>
  );
}
