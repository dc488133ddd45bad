import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { say } from '../../../language/say.ts';
import { Afterword } from '../../../web/board/afterword.tsx';
import { Columns } from '../../../web/board/board.tsx';
import { RulesInBrief } from '../../../web/board/introduction.tsx';
import type { GuessPuzzle } from '../puzzle.ts';
import type { GuessState } from '../rules/rules.ts';
import { GuessBoard } from './board.tsx';
import { Legend } from './legend.tsx';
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
          title={say('guess.review.title')}
          load={async () => (await import('./review.tsx')).loadReview(props)}
        />
      )}
      <Switches {...props} />
      <RulesInBrief load={async () => (await import('./brief.tsx')).briefOf(props)} />
    </Columns>
  );
}

function Switches({ state, settings, setSetting }: GuessProps): VNode {
  const { hardMode = false, exactOrder = false } = settings;
  const isPostponed = hardMode !== state.hardMode || exactOrder !== state.exactOrder;
  return (
    <section class="card stack guess-switches">
      <h2>{say('guess.settings.title')}</h2>
      <Legend />
      {setSetting && (
        <>
          <label>
            <input type="checkbox" checked={hardMode} onChange={() => setSetting('hardMode', !hardMode)} />
            <span>
              {say('guess.hardMode')} <small class="muted">{say('guess.settings.hardMode')}</small>
            </span>
          </label>
          <label>
            <input type="checkbox" checked={!exactOrder} onChange={() => setSetting('exactOrder', !exactOrder)} />
            <span>
              {say('guess.settings.rearranged')}{' '}
              <small class="muted">
                {say('guess.settings.rearrangedExample', { guess: '(4 + 3) × 3', answer: '(3 + 4) × 3' })}
              </small>
            </span>
          </label>
        </>
      )}
      {isPostponed && <p class="notice">{say('guess.settings.postponed')}</p>}
    </section>
  );
}
