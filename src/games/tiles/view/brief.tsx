import type { VNode } from 'preact';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import type { TilesProps } from './view.tsx';

export function briefOf({ puzzle }: TilesProps): VNode {
  return (
    <>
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
    </>
  );
}
