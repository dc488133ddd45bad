import type { VNode } from 'preact';
import type { ViewProps } from '../../../game/view.ts';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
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
      <RulesInBrief>
        <li>{say('tiles.brief.goal', { most: puzzle.goal.maxTiles, pangram: puzzle.goal.pangram !== false })}</li>
        <li>{say('tiles.brief.repeats', { step: '× 1' })}</li>
        <li>
          <Say id="tiles.brief.basicKeys" values={{ star: '*', letter: 'x', times: '×', slash: '/', divide: '÷' }} />{' '}
          {puzzle.operators === 'all' && (
            <>
              <Say id="tiles.brief.moreKeys" values={{ sqrt: 'sqrt', root: '√', percent: '%', modulo: 'mod' }} />{' '}
            </>
          )}
          <Say id="tiles.brief.editingKeys" />
        </li>
      </RulesInBrief>
    </Columns>
  );
}
