import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { enumerated, message, type Text } from '../../core/message.ts';
import { isRefusal, type Refusal } from '../../core/refusal.ts';
import type { Range } from '../../game/workshop.ts';
import type { Question, TargetsMade, TargetsQuestion } from '../../games/solver.ts';
import { say, worded } from '../../language/say.ts';
import type { App } from '../app/context.ts';
import { TYPING_PAUSE_MS, useWork } from '../kit/use-work.ts';
import { written } from './ideas.tsx';

const SIDE = 10;
const HUNDRED = SIDE * SIDE;
/** Ten longer labels do not fit across a phone. */
const MAX_LABEL_LENGTH = 4;
const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

type Fewest = TargetsMade['fewest'];

/** Of the blocks that begin at 1, the one that holds the target. */
function blockOf(target: number, size: number): Range {
  const from = Math.floor((target - 1) / size) * size + 1;
  return { from, to: from + size - 1 };
}

function targetsIn({ from, to }: Range): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

function endsOf({ from, to }: Range): { from: string; to: string } {
  return { from: written(from), to: written(to) };
}

function countMade(range: Range, fewest: Fewest): number {
  return targetsIn(range).filter((target) => fewest[target]).length;
}

function tally({ range, fewest }: TargetsMade): string {
  const count = countMade(range, fewest);
  if (count === 0) return say('solver.noneMade', endsOf(range));
  if (count > range.to - range.from) return say('solver.allMade', endsOf(range));
  return say('solver.someMade', { ...endsOf(range), count });
}

/** "1 to 7, 9, 10". */
function inRuns(targets: readonly number[]): Text {
  const runs: number[][] = [];
  for (const [place, target] of targets.entries()) {
    if (targets[place - 1] === target - 1) runs[runs.length - 1].push(target);
    else runs.push([target]);
  }
  const textsOf = (run: number[]): Text[] =>
    run.length > 2 ? [message('solver.run', endsOf({ from: run[0], to: run[run.length - 1] }))] : run.map(written);
  return enumerated(runs.flatMap(textsOf));
}

function findTargets({ runJob }: App, input: TargetsQuestion, signal: AbortSignal): Promise<TargetsMade | Refusal> {
  return runJob('targetsMade', input, { signal });
}

interface TargetsProps {
  readonly question: Question;
  readonly hundreds: number;
  readonly target?: number;
  /** What the page says already, and need not say again here. */
  readonly said: string;
  readonly onPick: (target: number) => void;
}

/** A hundred square of the targets that can be made. It shows the target's own hundred until another is chosen. */
export function Targets({ question, hundreds, target, said, onPick }: TargetsProps): VNode | null {
  const [browsed, setBrowsed] = useState<{ target?: number; from: number }>();
  const shown = blockOf(browsed && browsed.target === target ? browsed.from : (target ?? 1), HUNDRED);
  const range = blockOf(shown.from, hundreds * HUNDRED);
  const input = useMemo(() => ({ ...question, ...range }), [question, range.from, range.to]);
  const { result, pending } = useWork(input, findTargets, TYPING_PAUSE_MS);
  if (!result || (isRefusal(result) && worded(result.message) === said)) return null;

  const browse = (from: number): void => setBrowsed({ target, from });
  // While other targets are worked out, the earlier ones stay.
  const isCurrent = isRefusal(result) || (shown.from >= result.range.from && shown.to <= result.range.to);
  const square = isCurrent ? shown : blockOf(result.range.from, HUNDRED);
  return (
    <section class="solver-targets stack" aria-labelledby="solver-targets" aria-busy={pending}>
      <h2 id="solver-targets">{say('solver.targets')}</h2>
      <p>{isRefusal(result) ? worded(result.message) : tally(result)}</p>
      {!isRefusal(result) && result.range.to - result.range.from > HUNDRED && (
        <Overview made={result} shown={square} onPick={browse} />
      )}
      <div class="solver-turner">
        <button
          type="button"
          class="button small"
          aria-label={say('solver.lower')}
          onClick={() => browse(shown.from - HUNDRED)}
        >
          ‹
        </button>
        <b aria-live="polite">{say('solver.run', endsOf(square))}</b>
        <button
          type="button"
          class="button small"
          aria-label={say('solver.higher')}
          onClick={() => browse(shown.to + 1)}
        >
          ›
        </button>
      </div>
      {!isRefusal(result) && (
        <>
          <Square range={square} fewest={result.fewest} chosen={target} onPick={onPick} />
          <Legend />
          <InWords made={result} />
        </>
      )}
    </section>
  );
}

interface OverviewProps {
  readonly made: TargetsMade;
  readonly shown: Range;
  readonly onPick: (from: number) => void;
}

/** Each hundred in miniature. */
function Overview({ made: { range, fewest }, shown, onPick }: OverviewProps): VNode {
  const blocks = targetsIn(range)
    .filter((_, place) => place % HUNDRED === 0)
    .map((from) => blockOf(from, HUNDRED));
  const outline = (block: Range): string =>
    targetsIn(block)
      .map((target, place) => (fewest[target] ? `M${place % SIDE} ${Math.floor(place / SIDE)}h1v1h-1z` : ''))
      .join('');
  return (
    <fieldset class="solver-overview" aria-label={say('solver.hundreds')} dir="ltr">
      {blocks.map((block) => (
        <button
          key={block.from}
          type="button"
          aria-label={say('solver.hundred', { ...endsOf(block), count: countMade(block, fewest) })}
          aria-pressed={block.from === shown.from}
          onClick={() => onPick(block.from)}
        >
          <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
            <path d={outline(block)} />
          </svg>
        </button>
      ))}
    </fieldset>
  );
}

interface SquareProps {
  readonly range: Range;
  readonly fewest: Fewest;
  readonly chosen?: number;
  readonly onPick: (target: number) => void;
}

/** One stop for Tab, and the arrow keys within it. */
function Square({ range, fewest, chosen, onPick }: SquareProps): VNode {
  const targets = targetsIn(range);
  const [focused, setFocused] = useState<number>();
  const stop = [focused, chosen].find((target) => target !== undefined && targets.includes(target)) ?? range.from;
  const length = Math.max(written(range.from).length, written(range.to).length);
  const move = (event: KeyboardEvent, place: number): void => {
    if (!Object.hasOwn(ARROWS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).parentElement?.querySelectorAll('button')[place + ARROWS[event.key]]?.focus();
  };
  return (
    <fieldset class="solver-square" aria-label={say('solver.run', endsOf(range))} dir="ltr">
      {targets.map((target, place) => {
        const label = written(target);
        const count = fewest[target];
        return (
          <button
            key={place}
            type="button"
            class={count ? 'solver-made' : 'solver-missed'}
            style={{ '--dots': count }}
            data-long={label.length === MAX_LABEL_LENGTH || undefined}
            tabIndex={target === stop ? 0 : -1}
            aria-label={
              count ? say('solver.made', { target: label, fewest: count }) : say('solver.missed', { target: label })
            }
            aria-pressed={target === chosen}
            onClick={() => onPick(target)}
            onFocus={() => setFocused(target)}
            onKeyDown={(event) => move(event, place)}
          >
            {length > MAX_LABEL_LENGTH ? `…${label.slice(-2)}` : label}
          </button>
        );
      })}
    </fieldset>
  );
}

function Legend(): VNode {
  return (
    <ul class="solver-legend">
      <li>
        <span class="solver-made" style={{ '--dots': 3 }} aria-hidden="true">
          {written(12)}
        </span>
        {say('solver.legendMade')}
      </li>
      <li>
        <span class="solver-missed" aria-hidden="true">
          {written(13)}
        </span>
        {say('solver.legendMissed')}
      </li>
    </ul>
  );
}

function InWords({ made: { range, fewest } }: { readonly made: TargetsMade }): VNode {
  const made = targetsIn(range).filter((target) => fewest[target]);
  const missed = targetsIn(range).filter((target) => !fewest[target]);
  return (
    <details class="stack">
      <summary>{say('solver.inWords')}</summary>
      {made.length > 0 && <p>{say('solver.canBeMade', { targets: inRuns(made) })}</p>}
      {missed.length > 0 && <p>{say('solver.cannotBeMade', { targets: inRuns(missed) })}</p>}
    </details>
  );
}
