import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { Afterword } from '../../../web/board/afterword.tsx';
import { Columns } from '../../../web/board/board.tsx';
import { RulesInBrief } from '../../../web/board/introduction.tsx';
import type { BlanksPuzzle } from '../puzzle.ts';
import { filledEquation } from '../rules/filling.ts';
import { type BlanksState, type BlanksVerdict, blanksRules } from '../rules/rules.ts';
import { BlanksBoard } from './board.tsx';
import './blanks.css';

export type BlanksProps = ViewProps<BlanksPuzzle, BlanksState, BlanksVerdict>;

export function BlanksView(props: BlanksProps): VNode {
  const { puzzle, state, closed, children } = props;
  const isOver = closed || blanksRules.status(state).finished;
  return (
    <Columns board={<BlanksBoard {...props} />}>
      <FoundList state={state} />
      {children}
      {isOver && (
        <Afterword
          title="Why there are no others"
          load={async () => (await import('./argument.tsx')).loadArgument(props)}
        />
      )}
      <RulesInBrief>
        <li>The same numbers added or multiplied in another order are one solution: 1 + 4 is 4 + 1.</li>
        <li>
          {puzzle.level === 'standard'
            ? 'Every division must come out whole.'
            : 'Fractions and roots are fine on the way: √2 × √8 is exactly 4.'}
        </li>
        <li>
          {puzzle.level === 'master' && (
            <>
              Type choices as <kbd>1/2</kbd> and <kbd>r2</kbd> or <kbd>sqrt2</kbd>, with commas between if you like.{' '}
            </>
          )}
          <kbd>Tab</kbd>, <kbd>←</kbd> and <kbd>→</kbd> pick a blank, <kbd>↑</kbd> and <kbd>↓</kbd> change it, and{' '}
          <kbd>Enter</kbd> submits.
        </li>
      </RulesInBrief>
    </Columns>
  );
}

function FoundList({ state: { template, found } }: { readonly state: BlanksState }): VNode {
  return (
    <section class="card blanks-found">
      <h2>Your solutions</h2>
      <ol aria-label="Found">
        {found.map(({ key, filling }) => (
          <li key={key}>
            <Mathematics of={filledEquation(template, filling)} large />
          </li>
        ))}
      </ol>
      {found.length === 0 && <p class="muted">Each one that you find is listed here.</p>}
    </section>
  );
}
