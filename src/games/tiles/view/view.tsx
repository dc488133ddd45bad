import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { counted } from '../../../language/english.ts';
import { Columns } from '../../../web/board/board.tsx';
import { RulesInBrief } from '../../../web/board/introduction.tsx';
import type { TilesPuzzle } from '../puzzle.ts';
import type { TilesVerdict } from '../rules/finds.ts';
import type { TilesState } from '../rules/rules.ts';
import { standingOf } from '../rules/standing.ts';
import { TilesBoard } from './board.tsx';
import { FoundList } from './found.tsx';
import { GoalGrid } from './progress.tsx';
import './tiles.css';

export type TilesProps = ViewProps<TilesPuzzle, TilesState, TilesVerdict>;

export function TilesView(props: TilesProps): VNode {
  const { puzzle, state, children } = props;
  const standing = standingOf(puzzle, state.finds);
  return (
    <Columns board={<TilesBoard {...props} standing={standing} />}>
      <GoalGrid puzzle={puzzle} standing={standing} />
      <FoundList state={state} />
      {children}
      <RulesInBrief>
        <li>
          The goal is every way with up to {counted(puzzle.goal.maxTiles, 'tile')}
          {puzzle.goal.pangram !== false && ', and one pangram, which uses all the tiles'}. Longer ways score too.
        </li>
        <li>The same sum in another order counts once. A step that does nothing, such as × 1, is refused.</li>
        <li>
          Type <kbd>*</kbd> or <kbd>x</kbd> for × and <kbd>/</kbd> for ÷.{' '}
          {puzzle.operators === 'all' && (
            <>
              Type <kbd>sqrt</kbd> for √ and <kbd>%</kbd> for mod.{' '}
            </>
          )}
          <kbd>Enter</kbd> submits, <kbd>Esc</kbd> clears, and the arrow keys move within the entry.
        </li>
      </RulesInBrief>
    </Columns>
  );
}
