import type { VNode } from 'preact';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { BANDS } from '../rules/check.ts';
import type { ReachProps } from './view.tsx';

export function briefOf({ puzzle }: ReachProps): VNode {
  const [, near, far] = BANDS;
  return (
    <>
      {puzzle.level === 'four' ? (
        <li>{say('reach.brief.four')}</li>
      ) : (
        <>
          <li>{say('reach.brief.six', { zero: 0 })}</li>
          <li>
            {say('reach.brief.points', {
              near: near.within,
              nearPoints: near.points,
              far: far.within,
              farPoints: far.points,
            })}
          </li>
        </>
      )}
      <li>
        <Say id="reach.brief.keys" values={{ example: '(75 + 3) * 8' }} />
      </li>
    </>
  );
}
