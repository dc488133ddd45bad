import { message, type Text } from '../../../core/message.ts';
import { orThrow } from '../../../core/refusal.ts';
import type { Presenter } from '../../../game/presenter.ts';
import { OPERATORS, symbolsOf } from '../../../math/operators.ts';
import { Say } from '../../../ui/kit/say.tsx';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { onceForEach } from '../../../ui/puzzle/once-for-each.ts';
import { workOutTyped } from '../../kit/worked.ts';
import type { TilesField, TilesPuzzle } from '../puzzle.ts';
import { OPERATOR_SETS, printOperators } from '../rules/board.ts';
import { tilesRules } from '../rules/rules.ts';
import { TilesFigure } from './figure.tsx';
import { tilesColumn, tilesSheet } from './sheet.tsx';

const shownEquation = onceForEach((puzzle: TilesPuzzle, move: string) => orThrow(tilesRules.equationOf(puzzle, move)));

function task(puzzle: TilesPuzzle, total: number): Text {
  const { byTiles, maxTiles } = puzzle.goal;
  const operators = puzzle.choices && printOperators(puzzle);
  if (byTiles.every((count) => count === 0)) {
    return operators ? message('tiles.lesson.anyLimited', { operators }) : message('tiles.lesson.any');
  }
  return operators
    ? message('tiles.lesson.waysLimited', { total, maxTiles, operators })
    : message('tiles.lesson.ways', { total, maxTiles });
}

export const tilesPresenter: Presenter<TilesPuzzle, TilesField> = {
  Figure: TilesFigure,
  Solution: ({ puzzle, move }) => <Mathematics of={shownEquation(puzzle, move)} division="inline" large />,
  workOut: (_puzzle, move) => workOutTyped(move),
  task,
  reminder: 'tiles.slide.reminder',
  bonus: {
    challenge: 'tiles.bonus.challenge',
    anyCounts: 'tiles.bonus.anyCounts',
    Answer: ({ solution }) => <Say id="tiles.bonus.answer" values={{ solution }} />,
  },
  composer: {
    inputs: {
      tiles: { label: 'tiles.input.tiles', help: message('tiles.input.tilesHelp') },
      center: { label: 'tiles.input.center', help: message('tiles.input.centerHelp'), isNarrow: true },
      target: { label: 'tiles.input.target', help: message('tiles.input.targetHelp'), isNarrow: true },
      level: {
        label: 'tiles.input.level',
        help: message('tiles.input.levelHelp', { modulo: OPERATORS.modulo.symbol, root: OPERATORS.root.symbol }),
      },
      choices: {
        label: 'tiles.input.choices',
        help: message('tiles.input.choicesHelp', { example: symbolsOf(['add', 'subtract']) }),
      },
    },
    example: { game: 'tiles', level: 'easy', tiles: '3 4 5 6 8 11 12', center: '8', target: '20' },
    showsTask: true,
    withTarget: (draft, target) => ({ ...draft, target }),
  },
  operators: (level) => OPERATOR_SETS[level === 'impossible' ? 'all' : 'basic'],
  sheet: tilesSheet,
  column: tilesColumn,
};
