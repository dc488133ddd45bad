import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BareId } from '../../core/message.ts';
import type { Answers, Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { say } from '../../language/say.ts';
import { QrCode } from '../../ui/kit/qr-code.tsx';
import { Bonus, taskOf } from '../../ui/puzzle/answer-list.tsx';
import { PuzzleFigure } from '../../ui/puzzle/puzzle-figure.tsx';
import { SolutionList } from '../../ui/puzzle/solution-list.tsx';
import { PRESENTERS } from '../../ui/registry.ts';
import { useApp } from '../app/context.ts';
import { Fitted } from './fitted.tsx';
import { linkTo } from './links.ts';
import { type Direction, useRemote } from './remote.ts';

type Kind = 'step' | 'solution';

interface SlideProps {
  readonly lesson: Lesson<Puzzle>;
  /** The remote went past either end. */
  readonly onTurn: (direction: Direction) => void;
}

/** One puzzle in large type. Nothing of its answer is on the page until it is asked for. */
export function Slide({ lesson, onTurn }: SlideProps): VNode {
  const app = useApp();
  const { puzzle, solutions, bonus } = lesson;
  const presenter = PRESENTERS.of(puzzle.game);
  const steps = presenter.steps?.(lesson);
  const available = { step: steps?.count ?? 0, solution: solutions.length + (bonus ? 1 : 0) };
  const [revealed, setRevealed] = useState<readonly Kind[]>([]);
  const count = (kind: Kind): number => revealed.filter((shown) => shown === kind).length;
  const hasMore = (kind: Kind): boolean => count(kind) < available[kind];
  const reveal = (kind: Kind): void => setRevealed(hasMore(kind) ? [...revealed, kind] : revealed);
  const hideLast = (): void => setRevealed(revealed.slice(0, -1));

  useRemote((direction, isHeld) => {
    const next = (['step', 'solution'] as const).find(hasMore);
    if (direction > 0 && next) reveal(next);
    else if (direction < 0 && revealed.length > 0) hideLast();
    // A key that is held down must not run on into the next puzzle's answers.
    else if (!isHeld) onTurn(direction);
  });

  const button = (kind: Kind, words: BareId): VNode => (
    <button type="button" class="button primary" aria-disabled={!hasMore(kind)} onClick={() => reveal(kind)}>
      {say(words)} <small>{say('slide.revealed', { count: count(kind), total: available[kind] })}</small>
    </button>
  );
  return (
    <div class={steps ? 'slide' : 'slide slide-stepless'} data-game={puzzle.game}>
      <SlidePuzzle puzzle={puzzle} answers={lesson} />
      <Revealed label={say('slide.solutionsSoFar')} name="solutions" count={count('solution')}>
        <SolutionList puzzle={puzzle} moves={solutions.slice(0, count('solution'))} />
        {bonus && !hasMore('solution') && <Bonus puzzle={puzzle} move={bonus} />}
      </Revealed>
      {steps && (
        <Revealed label={say(steps.soFar)} name="steps" count={count('step')}>
          {count('step') > 0 && steps.draw(count('step'))}
        </Revealed>
      )}
      <div class="slide-controls row">
        {steps && steps.count > 0 && button('step', steps.next)}
        {button('solution', 'slide.nextSolution')}
        <button type="button" class="button" aria-disabled={revealed.length === 0} onClick={hideLast}>
          {say('slide.hideLast')}
        </button>
        <SlideLink link={app.toShare(linkTo(app, 'play', [puzzle]))} />
      </div>
    </div>
  );
}

/** The figure and, once its answers are known, what there is to find. */
export function SlidePuzzle({ puzzle, answers }: { readonly puzzle: Puzzle; readonly answers?: Answers }): VNode {
  const { reminder, bonus } = PRESENTERS.of(puzzle.game);
  return (
    <div class="slide-puzzle">
      <Fitted label={say('teacher.figure')}>
        <PuzzleFigure puzzle={puzzle} />
      </Fitted>
      <p class="muted">
        {reminder && say(reminder)} {answers && taskOf(puzzle, answers.total)}{' '}
        {answers?.bonus && bonus && say(bonus.challenge)}
      </p>
    </div>
  );
}

function SlideLink({ link }: { readonly link: string }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => dialog.current?.showModal()}>
        {say('slide.qrCode')}
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, and so does a key on its button. */}
      <dialog
        ref={dialog}
        class="slide-link card"
        aria-label={say('slide.play')}
        onClick={() => dialog.current?.close()}
      >
        <QrCode text={link} label={say('slide.qrCodeLabel')} />
        <p class="row">
          {say('slide.scan')}
          <button type="button" class="button small">
            {say('slide.close')}
          </button>
        </p>
      </dialog>
    </>
  );
}

interface RevealedProps {
  readonly label: string;
  readonly name: string;
  readonly count: number;
  readonly children: ComponentChildren;
}

/** A part of the slide that grows, and keeps its newest line in sight. */
function Revealed({ label, name, count, children }: RevealedProps): VNode {
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    region.current?.querySelector('.slide-lines')?.scrollIntoView({ block: 'end' });
  }, [count]);
  return (
    <div class={`slide-revealed slide-${name}`} aria-live="polite" ref={region}>
      {count > 0 && (
        <Fitted label={label} class="slide-lines">
          {children}
        </Fitted>
      )}
    </div>
  );
}
