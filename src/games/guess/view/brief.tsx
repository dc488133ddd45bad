import type { VNode } from 'preact';
import { listed } from '../../../core/message.ts';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { identityIn } from '../rules/line.ts';
import type { GuessProps } from './view.tsx';

export function briefOf({ state }: GuessProps): VNode {
  return (
    <>
      <li>{say('guess.brief.rows', { level: state.puzzle.level, sign: '≠' })}</li>
      <li>
        {say(identityIn(state.answer.cells) ? 'guess.brief.mayHaveIdentity' : 'guess.brief.noIdentity', {
          steps: listed(['+ 0', '× 1', '÷ 1', '× 0'], 'or'),
        })}
      </li>
      <li>
        <Say
          id="guess.brief.keys"
          values={{
            signs: (
              <>
                <kbd>+</kbd> <kbd>-</kbd> <kbd>*</kbd> <kbd>/</kbd>
              </>
            ),
          }}
        />
      </li>
    </>
  );
}
