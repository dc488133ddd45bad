import type { VNode } from 'preact';
import { parseLine, printCells } from '../../../games/guess/line.ts';
import type { ReviewedGuess } from '../../../games/guess/review.ts';
import { isRefusal, orThrow, type Refusal } from '../../../math/refusal.ts';
import type { GuessProps } from './view.tsx';
import './review.css';

/** What each guess achieved, beside the best guess that could have been made. */
export async function loadReview({ puzzle, moves, state, runJob }: GuessProps): Promise<VNode | Refusal> {
  const { hardMode, exactOrder } = state;
  const review = await runJob('reviewGuess', { puzzle, moves, settings: { hardMode, exactOrder } });
  if (isRefusal(review)) return review;
  return (
    <ol class="guess-review">
      {review.map((turn, index) => (
        <Turn key={index} turn={turn} most={review[0].before} />
      ))}
    </ol>
  );
}

function Turn({ turn, most }: { readonly turn: ReviewedGuess; readonly most: number }): VNode {
  const { guess, before, after, average, best } = turn;
  return (
    <li style={{ '--before': before / most, '--after': after / most }}>
      <strong>{shown(guess)}</strong>
      <span>
        {before} possible, then <strong>{after}</strong>
      </span>
      <span class="guess-narrowing" />
      <small class="muted">
        {best.guess === guess
          ? 'No guess would have narrowed them more.'
          : `Best was ${shown(best.guess)}: it leaves ${best.average.toFixed(1)} on average, and yours ${average.toFixed(1)}.`}
      </small>
    </li>
  );
}

function shown(move: string): string {
  return printCells(orThrow(parseLine(move)).cells);
}
