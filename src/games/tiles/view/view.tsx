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
import { useAfterPaint } from './use-after-paint.ts';
import './tiles.css';

export type TilesProps = ViewProps<TilesPuzzle, TilesState, TilesVerdict>;

export function TilesView(props: TilesProps): VNode {
  const { puzzle, state, children } = props;
  const rank = rankOf(puzzle, state.finds);
  const late = useAfterPaint(state);
  return (
    <Columns board={<TilesBoard {...props} rank={rank} />}>
      <GoalGrid puzzle={puzzle} rank={rankOf(puzzle, late.finds)} />
      <FoundList state={late} />
      {children}
      <RulesInBrief load={async () => (await import('./brief.tsx')).briefOf(props)} />
    </Columns>
  );
}
