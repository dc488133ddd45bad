import { h, type VNode } from 'preact';
import { orThrow } from '../../core/refusal.ts';
import type { BlanksPuzzle } from '../../games/blanks/puzzle.ts';
import { readPuzzle } from '../../games/blanks/rules/template.ts';
import { markedSymbol } from '../../games/guess/rules/mark-words.ts';
import { MARKS, type Mark, type Marked } from '../../games/guess/rules/marks.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { TilesPuzzle } from '../../games/tiles/puzzle.ts';
import { centerIndex, tileLeaves } from '../../games/tiles/rules/board.ts';
import { worded } from '../../language/say.ts';
import { constant, type Leaf } from '../../math/expression.ts';
import { print } from '../../math/print.ts';
import { Mathematics } from '../math/mathematics.tsx';

/** A picture of a puzzle, with no spoiler. It scales with the font size. Its styles are in puzzle-figure.css. */
export function PuzzleFigure({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  return (
    <div class="puzzle-figure" data-game={puzzle.game}>
      {puzzle.game === 'tiles' && <TilesFigure puzzle={puzzle} />}
      {puzzle.game === 'guess' && <GuessLine target={puzzle.target} />}
      {puzzle.game === 'blanks' && <BlanksFigure puzzle={puzzle} />}
    </div>
  );
}

const HEXAGON = 'M-25 -43h50l25 43-25 43h-50l-25-43z';
/** The center, the ring clockwise from the top, and a place for an eighth tile. */
const PLACES = ['0 0', '0 -94', '81 -47', '81 47', '0 94', '-81 47', '-81 -47', '162 0'];

function TilesFigure({ puzzle }: { readonly puzzle: TilesPuzzle }): VNode {
  const leaves = tileLeaves(puzzle.tiles);
  const center = centerIndex(puzzle);
  const ring = leaves.toSpliced(center, 1);
  const label = `Center tile ${print(leaves[center])}; other tiles ${ring.map((leaf) => print(leaf)).join(', ')}`;
  return (
    <div class="figure-tiles">
      <svg role="img" aria-label={label} viewBox={`-135 -141 ${leaves.length === PLACES.length ? 351 : 270} 282`}>
        {[leaves[center], ...ring].map(({ value, mark }, place) => (
          <g key={PLACES[place]} class={place === 0 ? 'center' : undefined} transform={`translate(${PLACES[place]})`}>
            <path d={HEXAGON} />
            <text y="0.35em" font-size={Math.min(38, 124 / (`${value}`.length + (mark ? 0.6 : 0)))}>
              {`${value}`}
              {mark && <tspan dy="0.25em">{mark}</tspan>}
            </text>
          </g>
        ))}
      </svg>
      <p>
        Make <strong>{print(constant(puzzle.target))}</strong>
      </p>
    </div>
  );
}

function BlanksFigure({ puzzle }: { readonly puzzle: BlanksPuzzle }): VNode {
  return (
    <>
      <EmptyEquation puzzle={puzzle} />
      <Keypad puzzle={puzzle} />
    </>
  );
}

function box(leaf: Leaf): VNode | undefined {
  if (leaf.kind !== 'blank') return undefined;
  // A child of <mi> is laid out as a block, so the box needs a wrapper to be aligned in.
  return h(
    'mi',
    null,
    <span>
      <span class="figure-box" role="img" aria-label="blank" />
    </span>,
  );
}

/** A Blanks equation, with a box for each blank. */
export function EmptyEquation({ puzzle }: { readonly puzzle: BlanksPuzzle }): VNode {
  return <Mathematics of={orThrow(readPuzzle(puzzle))} leaf={box} large />;
}

export function Keypad({ puzzle }: { readonly puzzle: BlanksPuzzle }): VNode {
  return (
    <ul class="figure-keypad" aria-label="Keypad">
      {orThrow(readPuzzle(puzzle)).keypad.map(({ text, expression }) => (
        <li key={text}>
          <Mathematics of={expression} large />
        </li>
      ))}
    </ul>
  );
}

interface GuessLineProps {
  /** A marked guess. Without one the cells are empty. */
  readonly clue?: Marked;
  readonly target?: number;
}

/** `( □ □ □ ) □ □ = target`. Marks differ in shape, so that they survive a photocopier. */
export function GuessLine({ clue, target }: GuessLineProps): VNode {
  const cell = (place: number): VNode => {
    if (!clue) return <span class="figure-cell" role="img" aria-label={place % 2 ? 'operator' : 'digit'} />;
    const [symbol, mark] = [clue.cells[place], clue.marks[place]];
    return (
      <span class={`figure-cell ${mark}`} role="img" aria-label={worded(markedSymbol(symbol, mark))}>
        {symbol}
      </span>
    );
  };
  return (
    <p class="figure-guess">
      ({cell(0)}
      {cell(1)}
      {cell(2)}){cell(3)}
      {cell(4)}
      {target !== undefined && <span>= {print(constant(target))}</span>}
    </p>
  );
}

const MEANINGS: Record<Mark, string> = {
  correct: 'right place',
  present: 'belongs elsewhere',
  absent: 'not in the answer, or not that often',
};

/** What the shapes of `GuessLine` mean. */
export function MarkLegend(): VNode {
  return (
    <ul class="figure-legend">
      {MARKS.toReversed().map((mark) => (
        <li key={mark}>
          <span class={`figure-cell ${mark}`} aria-hidden="true">
            7
          </span>{' '}
          {MEANINGS[mark]}
        </li>
      ))}
    </ul>
  );
}
