import { message } from '../../../core/message.ts';
import { orThrow } from '../../../core/refusal.ts';
import type { Presenter } from '../../../game/presenter.ts';
import { say } from '../../../language/say.ts';
import { FOUR_OPERATORS, symbolsOf } from '../../../math/operators.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { PuzzleFigure } from '../../../ui/puzzle/puzzle-figure.tsx';
import { allows } from '../../kit/topic.ts';
import { workOutTyped } from '../../kit/worked.ts';
import { type ReachField, type ReachPuzzle, roundOf } from '../puzzle.ts';
import { reachRules } from '../rules/rules.ts';
import { takeStep } from '../rules/steps.ts';
import { ReachFigure } from './figure.tsx';
import { linesOf, Working } from './working.tsx';

export const reachPresenter: Presenter<ReachPuzzle, ReachField> = {
  Figure: ReachFigure,
  Solution: ({ puzzle, move }) => (
    <Mathematics of={orThrow(reachRules.equationOf(puzzle, move))} division="inline" large />
  ),
  workOut: (puzzle, move) => workOutTyped(move, (...step) => takeStep(roundOf(puzzle).rules, ...step)),
  task: ({ level }, total) => message(level === 'four' ? 'reach.lesson.all' : 'reach.lesson.any', { total }),
  composer: {
    inputs: {
      tiles: { label: 'reach.input.numbers', help: message('reach.input.numbersHelp') },
      target: { label: 'reach.input.target', help: message('reach.input.targetHelp'), isNarrow: true },
      level: { label: 'reach.input.level', help: message('reach.input.levelHelp') },
    },
    example: { game: 'reach', level: 'six', tiles: '75 50 2 3 8 7', target: '812' },
    showsTask: true,
    withTarget: (draft, target) => ({ ...draft, target }),
  },
  operators: () => FOUR_OPERATORS,
  sheet: {
    Instructions({ puzzle, topic }) {
      const operators = symbolsOf(FOUR_OPERATORS.filter((operator) => !topic || allows(topic, operator)));
      const isPlain = topic?.noNegatives || topic?.noFractions;
      if (puzzle.level === 'six') return <p>{say('reach.sheet.six', { operators, zero: 0 })}</p>;
      return <p>{say(isPlain ? 'reach.sheet.fourPlain' : 'reach.sheet.four', { operators })}</p>;
    },
    Given: ({ puzzle }) => <PuzzleFigure puzzle={puzzle} />,
  },
  column: {
    rules: ({ level }) => [message('reach.column.rules', { level, operators: symbolsOf(FOUR_OPERATORS) })],
    // The rules and the figure say it all.
    task: () => '',
    ems: ({ tiles }) => Math.ceil(tiles.length / 2) * 3.8 + 7,
  },
  steps({ puzzle, solutions: [easiest] }) {
    const lines = linesOf(puzzle, easiest);
    return {
      count: lines.length,
      next: 'reach.slide.next',
      soFar: 'reach.slide.soFar',
      draw: (shown) => <Working lines={lines.slice(0, shown)} />,
    };
  },
};
