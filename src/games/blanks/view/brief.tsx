import type { VNode } from 'preact';
import { say } from '../../../language/say.ts';
import { Say } from '../../../ui/kit/say.tsx';
import type { BlanksPuzzle } from '../puzzle.ts';
import type { SWAPPED_SUM } from './board.tsx';
import type { BlanksProps } from './view.tsx';

export function briefOf({ puzzle }: BlanksProps, swappedSum: typeof SWAPPED_SUM): VNode {
  const decimal = puzzle.choices.find((key) => /^\d+\.\d+$/.test(key));
  return (
    <>
      <li>{say('blanks.brief.order', swappedSum)}</li>
      {puzzle.level === 'standard' && <li>{say('blanks.brief.standard')}</li>}
      {leavesWholeNumbers(puzzle) && <li>{say('blanks.brief.master', { product: '√2 × √8', value: 4 })}</li>}
      {decimal && <li>{say('blanks.brief.decimals', { example: `${decimal}; ${decimal}` })}</li>}
      <li>
        {leavesWholeNumbers(puzzle) && (
          <>
            <Say id="blanks.brief.typing" values={{ fraction: '1/2', shortRoot: 'r2', root: 'sqrt2' }} />{' '}
          </>
        )}
        <Say id="blanks.brief.keys" />
      </li>
    </>
  );
}

/** A teacher's Master puzzle may be plain sums, whose pupils need not hear of fractions and roots. */
function leavesWholeNumbers({ level, equation, choices }: BlanksPuzzle): boolean {
  return level === 'master' && /[/^]|sqrt/.test(`${equation} ${choices}`);
}
