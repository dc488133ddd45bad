import type { VNode } from 'preact';
import { say } from '../../../language/say.ts';

export function Legend(): VNode {
  return (
    <p class="guess-legend">
      <span>
        <span class="guess-cell correct">7</span> {say('guess.legend.correct')}
      </span>
      <span>
        <span class="guess-cell present">+</span> {say('guess.legend.present')}
      </span>
      <span>
        <span class="guess-cell absent">4</span> {say('guess.legend.absent')}
      </span>
    </p>
  );
}
