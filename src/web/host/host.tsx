import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { Verdict } from '../../game/rules.ts';
import type { View } from '../../game/view.ts';
import type { Puzzle } from '../../games/registry.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import { type Game, isOver, type Playable } from '../../player/game.ts';
import type { Submission } from '../../player/report.ts';
import { VIEWS } from '../../ui/registry.ts';
import { useApp } from '../app/context.ts';
import { Cheer } from '../board/cheer.tsx';
import { AfterVerdict, HostingContext } from '../board/hosting.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { Problem } from '../kit/problem.tsx';
import { SaveNotice } from '../kit/save-notice.tsx';
import { openSession, type Session } from './session.ts';
import { Aftermath, Tools } from './tools.tsx';

const CONFETTI = 34;
/** A buzz, a pause and a longer buzz. */
const VIBRATION_MS = [30, 60, 70];

/** A game that somebody else marks. It has no switches, so that everybody plays by the same rules. */
export interface Assignment {
  readonly hidesHints: boolean;
  /** Hears every entry, kept or not. */
  onEntry(game: Game, entry: string, verdict: Verdict): void;
}

interface HostProps {
  readonly puzzle: Playable;
  /** Only a published puzzle has one. */
  readonly date?: string;
  /** What stands above the board: the bar, and any notices. */
  readonly top: (game: Game) => ComponentChildren;
  /** More links and buttons to go below or beside the board. `last` is what was last submitted on this page. */
  readonly foot: (game: Game, last?: Submission) => ComponentChildren;
  /** Goes on to another puzzle, in practice or in a teacher's set. */
  readonly onNext?: () => void;
  /** There is no giving up, and no sharing either, since a shared link can be given up. */
  readonly hidesSolutions?: boolean;
  readonly assignment?: Assignment;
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

function Table({ session, view: GameView, date, top, foot, onNext, hidesSolutions, assignment }: TableProps): VNode {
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

  // Only a move made here is celebrated: not a reload, nor finds that arrive from another device.
  const [celebrated, setCelebrated] = useState<Session>();
  const [showingResult, setShowingResult] = useState<Session>();
  const tools = useRef<HTMLElement>(null);
  const showResult = (isShown: boolean): void => setShowingResult(isShown ? session : undefined);

  const play = (move: string): Verdict => {
    const before = session.game.get();
    setLast({ move, before: before.attempt });
    const verdict = session.play(move);
    const after = session.game.get();
    assignment?.onEntry(after, move, verdict);
    const completes = after.outcome.completed && !before.outcome.completed;
    showResult(completes);
    if (completes) {
      setCelebrated(session);
      navigator.vibrate?.(VIBRATION_MS);
    }
    // The keys are about to go, and must not take the focus with them.
    if ((completes || isOver(after)) && document.activeElement?.matches('.key')) tools.current?.focus();
    return verdict;
  };

  const close = (): void => {
    if (!isOver(session.game.get())) session.record({ kind: 'give-up' });
  };

  const hosting = {
    onTouch: () => showResult(false),
    last,
    tools: (
      <>
        <Tools
          key={puzzle.id}
          sectionRef={tools}
          game={game}
          session={session}
          date={date}
          onNext={onNext}
          hidesSolutions={hidesSolutions}
          hidesHints={assignment?.hidesHints}
          showsResult={showingResult === session}
          onShowResult={showResult}
        />
        {celebrated === session && <Cheer pieces={CONFETTI} />}
      </>
    ),
  };

  return (
    <div class="host" data-game={puzzle.game}>
      <HostingContext value={hosting}>
        <div class="host-top">
          <AfterVerdict>{top(game)}</AfterVerdict>
          <SaveNotice />
          <p class="visually-hidden" aria-live="polite">
            {celebrated === session && say('host.justCompleted')}
          </p>
        </div>
        <GameView
          key={`${puzzle.id} ${puzzle.revision}`}
          puzzle={puzzle}
          state={attempt.state as never}
          moves={moves}
          closed={outcome.gaveUp}
          settings={settings}
          setSetting={assignment ? undefined : session.setSetting}
          play={play as () => never}
          runJob={runJob}
          practice={onNext && !hidesSolutions ? { id: puzzle.id, close } : undefined}
        >
          {!hidesSolutions && <Aftermath game={game} date={date} />}
          <div class="host-links row">{foot(game, last)}</div>
        </GameView>
      </HostingContext>
    </div>
  );
}
