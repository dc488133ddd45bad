import { Fragment, type VNode } from 'preact';
import type { BareId } from '../../../core/message.ts';
import { notated } from '../../../language/notation.ts';
import { say, worded } from '../../../language/say.ts';
import { constant } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';
import type { GuessLevel } from '../puzzle.ts';
import { bracketsBefore, CELL_COUNTS } from '../rules/line.ts';
import { markedSymbol } from '../rules/mark-words.ts';
import { MARKS, type Mark, type Marked } from '../rules/marks.ts';

interface GuessLineProps {
  readonly level: GuessLevel;
  /** A marked guess. Without one the cells are empty. */
  readonly clue?: Marked;
  readonly target?: number;
}

/** `( □ □ □ ) □ □ = target`. Marks differ in shape, so that they survive a photocopier. */
export function GuessLine({ level, clue, target }: GuessLineProps): VNode {
  const cell = (place: number): VNode => {
    if (!clue)
      return (
        <span
          class="figure-cell"
          role="img"
          aria-label={say(place % 2 ? 'guess.figure.operator' : 'guess.figure.digit')}
        />
      );
    const [symbol, mark] = [clue.cells[place], clue.marks[place]];
    return (
      <span class={`figure-cell ${mark}`} role="img" aria-label={worded(markedSymbol(symbol, mark))}>
        {notated(symbol)}
      </span>
    );
  };
  return (
    <p class={`figure-guess ${level}`}>
      {Array.from({ length: CELL_COUNTS[level] }, (_, place) => (
        <Fragment key={place}>
          {bracketsBefore(place, level)}
          {cell(place)}
        </Fragment>
      ))}
      {target !== undefined && <span>= {print(constant(target))}</span>}
    </p>
  );
}

const MEANINGS: Record<Mark, BareId> = {
  correct: 'guess.figure.correct',
  present: 'guess.figure.present',
  absent: 'guess.figure.absent',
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
          {say(MEANINGS[mark])}
        </li>
      ))}
    </ul>
  );
}
