import type { VNode } from 'preact';
import { isRefusal, orThrow, type Refusal } from '../../../core/refusal.ts';
import { runReview } from '../../../jobs/review.ts';
import { notated } from '../../../language/notation.ts';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { parseLine, printCells } from '../rules/line.ts';
import type { ReviewedGuess } from '../workshop/review.ts';
import type { GuessProps } from './view.tsx';
import './review.css';

/** What each guess achieved, beside the best guess that could have been made. */
export async function loadReview({ puzzle, moves, state, runJob }: GuessProps): Promise<VNode | Refusal> {
  const { hardMode, exactOrder } = state;
  const review = await runReview(runJob, { puzzle, moves, settings: { hardMode, exactOrder } });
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
  const { guess, before, after } = turn;
  return (
    <li style={{ '--before': before / most, '--after': after / most }}>
      <strong>{notated(shown(guess))}</strong>
      <span>
        <Say id="guess.review.narrowed" values={{ before, after }} />
      </span>
      <span class="guess-narrowing" />
      <small class="muted">{advice(turn)}</small>
    </li>
  );
}

function advice({ guess, average, best, isSampled }: ReviewedGuess): string {
  if (best.guess === guess) return say(isSampled ? 'guess.review.bestOfSample' : 'guess.review.best');
  if (best.average === average) return say('guess.review.couldHaveWon', { guess: shown(best.guess) });
  const digits = best.average.toFixed(1) === average.toFixed(1) ? 2 : 1;
  return say(isSampled ? 'guess.review.betterOfSample' : 'guess.review.better', {
    guess: shown(best.guess),
    best: best.average.toFixed(digits),
    yours: average.toFixed(digits),
  });
}

function shown(move: string): string {
  return printCells(orThrow(parseLine(move)).cells);
}
