import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lesson } from '../../games/lesson.ts';
import { isRefusal } from '../../math/refusal.ts';
import { Pangram, taskOf } from '../../ui/answer-list.tsx';
import { Argument } from '../../ui/argument.tsx';
import { GuessLine, MarkLegend, PuzzleFigure } from '../../ui/puzzle-figure.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { SolutionList } from '../../ui/solution-list.tsx';
import { listenForKeys } from '../keys.ts';
import { linkTo } from './links.ts';
import { Scrolling } from './scrolling.tsx';

type Kind = 'step' | 'solution';

/** Presentation remotes send the page keys. */
const FORWARD_KEYS = ['ArrowRight', 'PageDown'];
const BACK_KEYS = ['ArrowLeft', 'PageUp'];

/** One puzzle in large type. Nothing of its answer is on the page until it is asked for. */
export function Slide({ lesson }: { readonly lesson: Lesson }): VNode {
  const { puzzle, solutions, pangram, clues } = lesson;
  const argument = isRefusal(lesson.argument) ? undefined : lesson.argument;
  const available = { step: (argument?.steps ?? clues ?? []).length, solution: solutions.length + (pangram ? 1 : 0) };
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

  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    board.current?.querySelector(`.slide-${revealed.at(-1)}s`)?.scrollIntoView({ block: 'end' });
  }, [revealed]);

  const stepName = clues ? 'clue' : 'step';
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
          {taskOf(puzzle, lesson.total)} {pangram && 'Can you also use every tile?'}
        </p>
      </div>
      <div class="slide-board" ref={board} aria-live="polite">
        {count('step') > 0 && (
          <div class="slide-steps stack">
            {argument && <Argument steps={argument.steps.slice(0, count('step'))} />}
            {clues && <MarkLegend />}
            {clues?.slice(0, count('step')).map((clue) => (
              <GuessLine key={clue.cells} clue={clue} />
            ))}
          </div>
        )}
        {count('solution') > 0 && (
          <div class="slide-solutions">
            <Scrolling label="Solutions so far">
              <SolutionList puzzle={puzzle} moves={solutions.slice(0, count('solution'))} />
              {pangram && !hasMore('solution') && <Pangram puzzle={puzzle} move={pangram} />}
            </Scrolling>
          </div>
        )}
      </div>
      <div class="slide-controls row">
        {available.step > 0 && button('step', stepName)}
        {button('solution', 'solution')}
        <button type="button" class="button" aria-disabled={revealed.length === 0} onClick={hideLast}>
          Hide last
        </button>
        <button type="button" class="button" popovertarget="slide-link">
          QR code
        </button>
        <div id="slide-link" class="slide-link card" popover="auto">
          <QrCode text={linkTo('play', [puzzle])} label="QR code of the link to this puzzle" />
          <p>Scan it to play this puzzle.</p>
        </div>
      </div>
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
