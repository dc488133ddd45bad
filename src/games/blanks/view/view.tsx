import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { say } from '../../../language/say.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { Afterword } from '../../../web/board/afterword.tsx';
import { Columns } from '../../../web/board/board.tsx';
import { RulesInBrief } from '../../../web/board/introduction.tsx';
import type { BlanksPuzzle } from '../puzzle.ts';
import { filledEquation } from '../rules/filling.ts';
import { type BlanksState, type BlanksVerdict, blanksRules } from '../rules/rules.ts';
import { BlanksBoard, SWAPPED_SUM } from './board.tsx';
import './blanks.css';

export type BlanksProps = ViewProps<BlanksPuzzle, BlanksState, BlanksVerdict>;

export function BlanksView(props: BlanksProps): VNode {
  const { state, closed, children } = props;
  const isOver = closed || blanksRules.status(state).finished;
  return (
    <Columns board={<BlanksBoard {...props} />}>
      <FoundList state={state} />
      {children}
      {isOver && (
        <Afterword
          title={say('blanks.board.argument')}
          load={async () => (await import('./argument.tsx')).loadArgument(props)}
        />
      )}
      <RulesInBrief load={async () => (await import('./brief.tsx')).briefOf(props, SWAPPED_SUM)} />
    </Columns>
  );
}

function FoundList({ state: { template, found } }: { readonly state: BlanksState }): VNode {
  return (
    <section class="card blanks-found">
      <h2>{say('blanks.board.solutions')}</h2>
      <ol aria-label={say('blanks.board.found')}>
        {found.map(({ key, filling }) => (
          <li key={key}>
            <Mathematics of={filledEquation(template, filling)} large />
          </li>
        ))}
      </ol>
      {found.length === 0 && <p class="muted">{say('blanks.board.noneFound')}</p>}
    </section>
  );
}
