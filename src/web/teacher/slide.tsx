import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { ExplanationStep } from '../../games/blanks/explain/explanation.ts';
import { Argument } from '../../games/blanks/present/argument.tsx';
import type { Lesson } from '../../games/lesson.ts';
import { QrCode } from '../../ui/kit/qr-code.tsx';
import { Pangram, taskOf } from '../../ui/puzzle/answer-list.tsx';
import { GuessLine, MarkLegend, PuzzleFigure } from '../../ui/puzzle/puzzle-figure.tsx';
import { SolutionList } from '../../ui/puzzle/solution-list.tsx';
import { Scrolling } from '../kit/scrolling.tsx';
import { listenForKeys } from '../platform/keys.ts';
import { linkTo } from './links.ts';

type Kind = 'step' | 'solution';

/** Presentation remotes send the page keys. */
const FORWARD_KEYS = ['ArrowRight', 'PageDown'];
const BACK_KEYS = ['ArrowLeft', 'PageUp'];

/** One puzzle in large type. Nothing of its answer is on the page until it is asked for. */
export function Slide({ lesson }: { readonly lesson: Lesson }): VNode {
  const { puzzle, solutions, total, pangram, argument, clues } = lesson;
  const stages = stagesOf(!argument || isRefusal(argument) ? [] : argument.steps);
  const available = { step: (clues ?? stages).length, solution: solutions.length + (pangram ? 1 : 0) };
  const [revealed, setRevealed] = useState<readonly Kind[]>([]);
  const count = (kind: Kind): number => revealed.filter((shown) => shown === kind).length;
  const hasMore = (kind: Kind): boolean => count(kind) < available[kind];
  const reveal = (kind: Kind): void => setRevealed(hasMore(kind) ? [...revealed, kind] : revealed);
  const hideLast = (): void => setRevealed(revealed.slice(0, -1));

  useLayoutEffect(() =>
    listenForKeys((event) => {
      const isForward = FORWARD_KEYS.includes(event.key);
      if (!isForward && !BACK_KEYS.includes(event.key)) return;
      if (event.altKey || event.ctrlKey || event.metaKey || needsArrows(event.target)) return;
      event.preventDefault();
      if (isForward) reveal(hasMore('step') ? 'step' : 'solution');
      else hideLast();
    }),
  );

  const button = (kind: Kind, name: string): VNode => (
    <button type="button" class="button primary" aria-disabled={!hasMore(kind)} onClick={() => reveal(kind)}>
      Next {name} <small>{`${count(kind)} of ${available[kind]}`}</small>
    </button>
  );
  return (
    <div class="slide" data-game={puzzle.game}>
      <div class="slide-puzzle">
        <Scrolling label="The puzzle">
          <PuzzleFigure puzzle={puzzle} />
        </Scrolling>
        <p class="muted">
          {taskOf(puzzle, total)} {pangram && 'Can you also use every tile?'}
        </p>
      </div>
      <Revealed label="Solutions so far" name="solutions" count={count('solution')}>
        <SolutionList puzzle={puzzle} moves={solutions.slice(0, count('solution'))} />
        {pangram && !hasMore('solution') && <Pangram puzzle={puzzle} move={pangram} />}
      </Revealed>
      <Revealed label={clues ? 'Clues so far' : 'Steps so far'} name="steps" count={count('step')}>
        {clues ? <MarkLegend /> : <Argument steps={stages[count('step') - 1]} />}
        {clues?.slice(0, count('step')).map((clue) => (
          <GuessLine key={clue.cells} clue={clue} />
        ))}
      </Revealed>
      <div class="slide-controls row">
        {available.step > 0 && button('step', clues ? 'clue' : 'step')}
        {button('solution', 'solution')}
        <button type="button" class="button" aria-disabled={revealed.length === 0} onClick={hideLast}>
          Hide last
        </button>
        <SlideLink link={linkTo('play', [puzzle])} />
      </div>
    </div>
  );
}

function SlideLink({ link }: { readonly link: string }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => dialog.current?.showModal()}>
        QR code
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, and so does a key on its button. */}
      <dialog
        ref={dialog}
        class="slide-link card"
        aria-label="Play this puzzle"
        onClick={() => dialog.current?.close()}
      >
        <QrCode text={link} label="QR code of the link to this puzzle" />
        <p class="row">
          Scan it to play this puzzle.
          <button type="button" class="button small">
            Close
          </button>
        </p>
      </dialog>
    </>
  );
}

/** The argument as it stands after each press. A table comes a row at a time, because its rows hold the solutions. */
function stagesOf(steps: readonly ExplanationStep[]): ExplanationStep[][] {
  return steps.flatMap(({ text, table }, index) => {
    const growing = table?.rows.map((_, row) => ({ text, table: { ...table, rows: table.rows.slice(0, row + 1) } }));
    return [{ text }, ...(growing ?? [])].map((last) => [...steps.slice(0, index), last]);
  });
}

interface RevealedProps {
  readonly label: string;
  readonly name: string;
  readonly count: number;
  readonly children: ComponentChildren;
}

/** A part of the slide that grows, and keeps its newest line in sight. */
function Revealed({ label, name, count, children }: RevealedProps): VNode {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    content.current?.scrollIntoView({ block: 'end' });
  }, [count]);
  return (
    <div class={`slide-revealed slide-${name}`} aria-live="polite">
      {count > 0 && (
        <Scrolling label={label}>
          <div class="slide-lines" ref={content}>
            {children}
          </div>
        </Scrolling>
      )}
    </div>
  );
}

/** A menu, or something that scrolls sideways. */
function needsArrows(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLSelectElement ||
    (target instanceof HTMLElement && target.matches('.scroll') && target.scrollWidth > target.clientWidth)
  );
}
