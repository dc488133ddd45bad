import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { Afterword } from '../../../web/board/afterword.tsx';
import { Columns } from '../../../web/board/board.tsx';
import { RulesInBrief } from '../../../web/board/introduction.tsx';
import type { GuessPuzzle } from '../puzzle.ts';
import { identityIn } from '../rules/line.ts';
import type { GuessState } from '../rules/rules.ts';
import { GuessBoard, Legend } from './board.tsx';
import './guess.css';

export type GuessProps = ViewProps<GuessPuzzle, GuessState>;

export function GuessView(props: GuessProps): VNode {
  const { state, moves, closed, children } = props;
  const isOver = closed || state.outcome !== 'playing';
  return (
    <Columns board={<GuessBoard {...props} />}>
      {children}
      {isOver && moves.length > 0 && (
        <Afterword
          key={moves.join()}
          title="Review"
          load={async () => (await import('./review.tsx')).loadReview(props)}
        />
      )}
      <Switches {...props} />
      <RulesInBrief>
        <li>The bracket is worked first. A guess need not make the target: its row then shows ≠ and its own value.</li>
        <li>
          {identityIn(state.answer.cells) ? 'Unlike a daily one, this answer may have a' : 'The answer has no'} step
          that does nothing or gives the game away, such as + 0, × 1, ÷ 1 or × 0.
        </li>
        <li>
          Type digits and <kbd>+</kbd> <kbd>-</kbd> <kbd>*</kbd> <kbd>/</kbd>, with or without the brackets.{' '}
          <kbd>Enter</kbd> submits and <kbd>Esc</kbd> clears the row.
        </li>
      </RulesInBrief>
    </Columns>
  );
}

function Switches({ state, settings, setSetting }: GuessProps): VNode {
  const { hardMode = false, exactOrder = false } = settings;
  const isPostponed = hardMode !== state.hardMode || exactOrder !== state.exactOrder;
  return (
    <section class="card stack guess-switches">
      <h2>Marks and settings</h2>
      <Legend />
      <label>
        <input type="checkbox" checked={hardMode} onChange={() => setSetting('hardMode', !hardMode)} />
        <span>
          Hard mode <small class="muted">Every guess must fit the marks so far.</small>
        </span>
      </label>
      <label>
        <input type="checkbox" checked={!exactOrder} onChange={() => setSetting('exactOrder', !exactOrder)} />
        <span>
          Accept the answer rearranged <small class="muted">(4 + 3) × 3 wins for (3 + 4) × 3.</small>
        </span>
      </label>
      {isPostponed && <p class="notice">This game has begun, so the change applies from your next one.</p>}
    </section>
  );
}
