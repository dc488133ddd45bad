import type { VNode } from 'preact';
import { message } from '../../../core/message.ts';
import type { ColumnLayout, SheetLayout } from '../../../game/presenter.ts';
import type { Lesson } from '../../../game/tutor.ts';
import { say } from '../../../language/say.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { PuzzleFigure } from '../../../ui/puzzle/puzzle-figure.tsx';
import type { TilesPuzzle } from '../puzzle.ts';
import { operatorsOf, printOperators } from '../rules/board.ts';

/** Room for more answers than these would not fit one page. No generated puzzle has more. */
const MAX_LINES = 42;
/** With more lines, two boards no longer share a page, so each may as well fill one. */
const MAX_LINES_ON_HALF_A_PAGE = 12;

function Instructions({ puzzle }: { readonly puzzle: TilesPuzzle }): VNode {
  const allowed = operatorsOf(puzzle);
  const operators = printOperators(puzzle);
  const sentences = [
    allowed.length > 1
      ? say('tiles.sheet.instructions', { operators, identity: allowed.includes('multiply') ? '× 1' : '+ 0' })
      : say('tiles.sheet.oneOperator', { operator: operators }),
    allowed.includes('modulo') && say('tiles.sheet.modulo', { symbol: OPERATORS.modulo.symbol }),
    allowed.includes('power') && say('tiles.sheet.power', { largest: '4' }),
    allowed.includes('factorial') &&
      say('tiles.sheet.factorial', { example: '4!', meaning: '4 × 3 × 2 × 1', largest: '8!' }),
  ];
  return <p>{sentences.filter(Boolean).join(' ')}</p>;
}

/** A line for each idea of the goal, labeled with the number of tiles that it takes. */
function Lines({ puzzle, bonus }: Lesson<TilesPuzzle>): VNode {
  const sizes = puzzle.goal.byTiles.flatMap((count, index) =>
    Array<number>(Math.min(count, MAX_LINES)).fill(index + 1),
  );
  return (
    <ul class="sheet-lines">
      {sizes.slice(0, MAX_LINES).map((size, line) => (
        <li key={line}>{say('tiles.sheet.line', { size })}</li>
      ))}
      {bonus && <li class="sheet-bonus">{say('tiles.sheet.bonusLine')}</li>}
    </ul>
  );
}

export const tilesSheet: SheetLayout<TilesPuzzle, unknown> = {
  Instructions,
  remark: ({ tiles }) =>
    new Set(tiles).size < tiles.length ? message('tiles.sheet.twins', { first: 'a', second: 'b' }) : undefined,
  Given: ({ puzzle }) => <PuzzleFigure puzzle={puzzle} />,
  Lines,
  isTall: ({ total }) => total > MAX_LINES_ON_HALF_A_PAGE,
};

export const tilesColumn: ColumnLayout<TilesPuzzle, unknown> = {
  rules(puzzle) {
    const allowed = operatorsOf(puzzle);
    const rules = [
      message('tiles.column.rules'),
      allowed.includes('modulo') && message('tiles.sheet.modulo', { symbol: OPERATORS.modulo.symbol }),
      allowed.includes('power') && message('tiles.sheet.power', { largest: '4' }),
      allowed.includes('factorial') &&
        message('tiles.sheet.factorial', { example: '4!', meaning: '4 × 3 × 2 × 1', largest: '8!' }),
    ];
    return rules.filter((rule) => rule !== false);
  },
  task(puzzle, total) {
    const { byTiles, maxTiles } = puzzle.goal;
    const operators = printOperators(puzzle);
    return byTiles.some(Boolean)
      ? message('tiles.lesson.waysLimited', { total, maxTiles, operators })
      : message('tiles.lesson.anyLimited', { operators });
  },
  ems: ({ tiles }) => (tiles.length > 7 ? 19.5 : 16.5),
};
