import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { message, type Text } from '../../core/message.ts';
import { isRefusal } from '../../core/refusal.ts';
import { addDays } from '../../formats/dates.ts';
import type { JobResult } from '../../jobs/table.ts';
import { say, worded } from '../../language/say.ts';
import { type Game, isMissing, isOver } from '../../player/game.ts';
import { hintedSolution, linesTaken, nextHints } from '../../player/hints.ts';
import { type App, useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { ToolButton } from '../kit/tool-button.tsx';
import { Question } from './question.tsx';
import type { ResultProps } from './result.tsx';
import type { Session } from './session.ts';

interface HelpProps extends ResultProps {
  readonly session: Session;
}

/** Hints, giving up and the result. */
export function Tools({ game, session, date, children }: HelpProps & { readonly children: ComponentChildren }): VNode {
  // Where moves add up, any number of them is a result. A single attempt has one only at its end.
  const hasResult = isOver(game) || (game.attempt.kept.length > 0 && game.rules.poolsMoves);
  return (
    <section class="host-tools stack" aria-label={say('host.tools')} tabIndex={-1}>
      {!isOver(game) && <Help game={game} session={session} date={date} />}
      {hasResult && <LoadedResult game={game} date={date} />}
      <div class="host-links row">{children}</div>
    </section>
  );
}

function LoadedResult(props: ResultProps): VNode | undefined {
  const loaded = useLoaded(() => import('./result.tsx'), []);
  if (isRefusal(loaded)) return <p class="notice warn">{worded(loaded.message)}</p>;
  return loaded && <loaded.Result {...props} />;
}

function askForHints({ runJob }: App, { puzzle, attempt }: Game): Promise<JobResult<'hints'>> {
  return runJob('hints', { puzzle, moves: attempt.kept.map(({ move }) => move) });
}

/** The lines given toward a solution that is still missing. Only their steps are stored, so they are worded afresh. */
function useOpenHints(game: Game): readonly Text[] {
  const app = useApp();
  const solution = useMemo(() => hintedSolution(game), [game]);
  const hints = useLoaded(async () => (solution ? askForHints(app, game) : undefined), [solution, game.puzzle]);
  return solution && hints && !isRefusal(hints) && isMissing(game, hints.solution) ? linesTaken(game, hints) : [];
}

/** Records the next hint. Returns what to say if there is none. */
async function takeHint(app: App, session: Session): Promise<Text | undefined> {
  const { attempt } = session.game.get();
  const hints = await askForHints(app, session.game.get());
  if (isRefusal(hints)) return hints.message;
  // A move made in the meantime may have been the very solution.
  if (session.game.get().attempt !== attempt) return takeHint(app, session);
  const next = hints ? nextHints(session.game.get(), hints) : [];
  if (next.length === 0) return message('host.noMoreHints');
  for (const hint of next) session.record(hint);
}

function Help({ game, session, date }: HelpProps): VNode {
  const app = useApp();
  const hints = useOpenHints(game);
  const [remark, setRemark] = useState<{ text?: Text; about: Game['attempt'] }>();
  const [isThinking, setThinking] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const isPast = date !== undefined && date < app.days.today();
  const couldCount = date !== undefined && date >= addDays(app.days.today(), -1) && !game.outcome.completed;

  const hint = async (): Promise<void> => {
    if (isThinking) return;
    setThinking(true);
    setRemark({ text: await takeHint(app, session), about: session.game.get().attempt });
    setThinking(false);
  };

  const answer = (givesUp: boolean): void => {
    if (givesUp) session.record({ kind: 'give-up' });
    setAsking(false);
  };

  return (
    <div>
      <div class="row">
        <ToolButton aria-busy={isThinking} onClick={hint}>
          {hints.length > 0 ? say('host.nextHint') : say('host.hint')}
        </ToolButton>
        <ToolButton aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          {isPast ? say('host.showSolutions') : say('host.giveUp')}
        </ToolButton>
      </div>
      {isAsking && (
        <Question yes={say('host.confirmGiveUp')} onAnswer={answer}>
          {couldCount ? say('host.askGiveUpStreak') : say('host.askGiveUp')}
        </Question>
      )}
      <div class="host-hints" aria-live="polite">
        {hints.map(worded).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {remark?.text && remark.about === game.attempt && <p class="muted">{worded(remark.text)}</p>}
      </div>
    </div>
  );
}
