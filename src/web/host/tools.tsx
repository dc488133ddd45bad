import type { ComponentChildren, Ref, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { message, type Text } from '../../core/message.ts';
import { isRefusal } from '../../core/refusal.ts';
import { addDays } from '../../formats/dates.ts';
import { say, worded } from '../../language/say.ts';
import { type Game, isMissing, isOver } from '../../player/game.ts';
import { useApp } from '../app/context.ts';
import { useLoaded } from '../kit/hooks.ts';
import { ToolButton } from '../kit/tool-button.tsx';
import { handOverFocus } from './focus.ts';
import { Question } from './question.tsx';
import type { ResultProps } from './result.tsx';
import type { Session } from './session.ts';

interface ToolsProps extends Omit<ResultProps, 'onResume'> {
  readonly sectionRef: Ref<HTMLElement>;
  readonly session: Session;
  readonly hidesHints?: boolean;
  /** For a game that is completed and can go on. One that is over always shows its result. */
  readonly showsResult: boolean;
  readonly onShowResult: (isShown: boolean) => void;
}

/** The host's part of the board: hints and giving up, or in the keys' place the result. */
export function Tools({ sectionRef, session, showsResult, onShowResult, ...props }: ToolsProps): VNode {
  const { game, date } = props;
  const { days } = useApp();
  const [isAsking, setAsking] = useState(false);
  const hasResult = isOver(game) || showsResult;
  const isPast = date !== undefined && date < days.today();
  const couldCount = date !== undefined && date >= addDays(days.today(), -1) && !game.outcome.completed;

  const answer = (givesUp: boolean): void => {
    if (givesUp) session.record({ kind: 'give-up' });
    setAsking(false);
  };

  const showResult = (isShown: boolean) => (event: MouseEvent) => {
    handOverFocus(event);
    onShowResult(isShown);
  };

  return (
    <section
      ref={sectionRef}
      class={hasResult || isAsking ? 'host-tools covering' : 'host-tools'}
      aria-label={say('host.tools')}
      tabIndex={-1}
    >
      {hasResult ? (
        <Loaded part="Result" {...props} onResume={isOver(game) ? undefined : showResult(false)} />
      ) : (
        <>
          <Help {...props} session={session}>
            {!props.hidesSolutions && (
              <ToolButton aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
                {isPast ? say('host.showSolutions') : say('host.giveUp')}
              </ToolButton>
            )}
            {game.outcome.completed && (
              <ToolButton class="button small primary" onClick={showResult(true)}>
                {say('result.completed')}
              </ToolButton>
            )}
          </Help>
          {isAsking && (
            <Question yes={say('host.confirmGiveUp')} onAnswer={answer}>
              {couldCount ? say('host.askGiveUpStreak') : say('host.askGiveUp')}
            </Question>
          )}
        </>
      )}
    </section>
  );
}

/** The part of a result that goes below or beside the board. */
export function Aftermath(props: ResultProps): VNode | false {
  const { game } = props;
  // Where moves add up, any number of them is a result. A single attempt has one only at its end.
  return (isOver(game) || (game.attempt.kept.length > 0 && game.rules.poolsMoves)) && <Loaded part="Rest" {...props} />;
}

function Loaded({ part, ...props }: ResultProps & { readonly part: 'Result' | 'Rest' }): VNode | undefined {
  const loaded = useLoaded(() => import('./result.tsx'), []);
  if (isRefusal(loaded)) return part === 'Result' ? <p class="notice warn">{worded(loaded.message)}</p> : undefined;
  const Part = loaded?.[part];
  return Part && <Part {...props} />;
}

type Hinting = typeof import('./hinting.ts');

/** The lines given toward a solution that is still missing. Only their steps are stored, so they are worded afresh. */
function useOpenHints(game: Game, hinting?: Hinting): readonly Text[] {
  const app = useApp();
  const solution = useMemo(() => hinting?.hintedSolution(game), [game, hinting]);
  const hints = useLoaded(async () => solution && hinting?.askForHints(app, game), [solution, game.puzzle]);
  const isOpen = hinting && solution && hints && !isRefusal(hints) && isMissing(game, hints.solution);
  return isOpen ? hinting.linesTaken(game, hints) : [];
}

interface HelpProps extends Pick<ToolsProps, 'game' | 'session' | 'hidesHints'> {
  /** More buttons. */
  readonly children: ComponentChildren;
}

function Help({ game, session, hidesHints, children }: HelpProps): VNode {
  const app = useApp();
  const hasHints = game.events.some(({ kind }) => kind === 'hinted');
  const loaded = useLoaded(async () => (hasHints ? import('./hinting.ts') : undefined), [hasHints]);
  const hinting = isRefusal(loaded) ? undefined : loaded;
  const hints = useOpenHints(game, hinting).map(worded);
  const [remark, setRemark] = useState<{ text?: Text; about: Game['attempt'] }>();
  const [isThinking, setThinking] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const shownRemark = remark?.text && remark.about === game.attempt && worded(remark.text);

  const hint = async (): Promise<void> => {
    if (isThinking) return;
    setThinking(true);
    const text = await import('./hinting.ts').then(
      ({ takeHint }) => takeHint(app, session),
      () => message('host.notLoaded'),
    );
    setRemark({ text, about: session.game.get().attempt });
    setThinking(false);
  };

  useLayoutEffect(() => hinting?.showNewest(list.current as HTMLElement), [hints.join(), shownRemark]);

  return (
    <>
      <div ref={list} class="host-hints" aria-live="polite" tabIndex={hints.length > 0 ? 0 : undefined}>
        {hints.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {shownRemark && <p class="muted">{shownRemark}</p>}
      </div>
      <div class="host-buttons row">
        {!hidesHints && (
          <ToolButton aria-busy={isThinking} onClick={hint}>
            {hints.length > 0 ? say('host.nextHint') : say('host.hint')}
          </ToolButton>
        )}
        {children}
      </div>
    </>
  );
}
