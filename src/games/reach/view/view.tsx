import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { say } from '../../../language/say.ts';
import { Afterword } from '../../../web/board/afterword.tsx';
import { Columns } from '../../../web/board/board.tsx';
import { RulesInBrief } from '../../../web/board/introduction.tsx';
import type { ReachPuzzle } from '../puzzle.ts';
import type { ReachState } from '../rules/rules.ts';
import { ReachBoard } from './board.tsx';
import { CLOCK_SECONDS, useClock } from './clock.tsx';
import { useWorking } from './use-working.ts';
import './reach.css';

export type ReachProps = ViewProps<ReachPuzzle, ReachState>;

export function ReachView(props: ReachProps): VNode {
  const { state, closed, practice, children } = props;
  const isOpen = !closed && state.best?.away !== 0;
  const working = useWorking(props);
  const clock = useClock(props, isOpen, () => {
    // What was typed in time counts, entered or not.
    working.submit();
    practice?.close();
  });
  return (
    <Columns board={<ReachBoard {...props} isOpen={isOpen} working={working} clock={clock} />}>
      {!isOpen && (
        <Afterword
          title={say('reach.review.title')}
          load={async () => (await import('./review.tsx')).loadReview(props)}
        />
      )}
      {practice && (
        <label>
          <input type="checkbox" checked={clock.isOn} onChange={clock.toggle} />
          {say('reach.clock.setting', { seconds: CLOCK_SECONDS })}
        </label>
      )}
      {children}
      <RulesInBrief load={async () => (await import('./brief.tsx')).briefOf(props)} />
    </Columns>
  );
}
