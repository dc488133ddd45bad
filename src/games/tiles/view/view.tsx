import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { Columns } from '../../../web/board/board.tsx';
import { RulesInBrief } from '../../../web/board/introduction.tsx';
import type { TilesPuzzle } from '../puzzle.ts';
import type { TilesVerdict } from '../rules/finds.ts';
import { rankOf } from '../rules/rank.ts';
import type { TilesState } from '../rules/rules.ts';
import { TilesBoard } from './board.tsx';
import { FoundList } from './found.tsx';
import { GoalGrid } from './progress.tsx';
import './tiles.css';

export type TilesProps = ViewProps<TilesPuzzle, TilesState, TilesVerdict>;

export function TilesView(props: TilesProps): VNode {
  const { puzzle, state, children } = props;
  const rank = rankOf(puzzle, state.finds);
  return (
    <Columns board={<TilesBoard {...props} rank={rank} />}>
      <GoalGrid puzzle={puzzle} rank={rank} />
      <FoundList state={state} />
      {children}
      <RulesInBrief load={async () => (await import('./brief.tsx')).briefOf(props)} />
    </Columns>
  );
}
