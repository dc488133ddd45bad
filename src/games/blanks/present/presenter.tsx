import { message } from '../../../core/message.ts';
import { isRefusal, orThrow } from '../../../core/refusal.ts';
import type { Presenter } from '../../../game/presenter.ts';
import { FOUR_OPERATORS } from '../../../math/operators.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import type { ExplanationStep } from '../explain/explanation.ts';
import type { BlanksField, BlanksPuzzle } from '../puzzle.ts';
import { leftSideOf } from '../workshop/draft.ts';
import type { BlanksFindings } from '../workshop/tutor.ts';
import { Argument } from './argument.tsx';
import { BlanksFigure, EmptyEquation } from './figure.tsx';
import { blanksColumn, blanksSheet } from './sheet.tsx';
import { shownFilling } from './shown.ts';

const EXAMPLE = '_ × _ + _ = 47';

/** The argument as it stands after each press. A table comes a row at a time, because its rows hold the solutions. */
function stagesOf(steps: readonly ExplanationStep[]): ExplanationStep[][] {
  return steps.flatMap(({ text, table }, index) => {
    const growing = table?.rows.map((_, row) => ({ text, table: { ...table, rows: table.rows.slice(0, row + 1) } }));
    return [{ text }, ...(growing ?? [])].map((last) => [...steps.slice(0, index), last]);
  });
}

export const blanksPresenter: Presenter<BlanksPuzzle, BlanksField, BlanksFindings['notes']> = {
  Figure: BlanksFigure,
  Thumbnail: EmptyEquation,
  Solution: ({ puzzle, move }) => (
    <Mathematics of={orThrow(shownFilling(puzzle, move)).equation} division="stacked" large />
  ),
  workOut(puzzle, move) {
    const filling = shownFilling(puzzle, move);
    if (isRefusal(filling)) return undefined;
    return { expression: filling.equation.left, division: 'stacked', steps: filling.steps };
  },
  task: (_puzzle, total) => message('blanks.lesson.task', { total }),
  composer: {
    inputs: {
      equation: {
        label: 'blanks.input.equation',
        help: message('blanks.input.equationHelp', { blank: '_', example: EXAMPLE }),
      },
      choices: {
        label: 'blanks.input.choices',
        help: message('blanks.input.choicesHelp', { example: '1/2, 2, sqrt(2)' }),
        levels: ['master'],
      },
      target: null,
      level: null,
    },
    example: { game: 'blanks', equation: EXAMPLE },
    showsTask: true,
    withTarget(draft, target) {
      const left = leftSideOf(draft).trim();
      return { ...draft, equation: target ? `${left} = ${target}` : left };
    },
  },
  operators: () => [...FOUR_OPERATORS, 'power', 'root'],
  sheet: blanksSheet,
  column: blanksColumn,
  steps({ notes }) {
    const stages = stagesOf(!notes || isRefusal(notes) ? [] : notes.steps);
    return {
      count: stages.length,
      next: 'blanks.slide.next',
      soFar: 'blanks.slide.soFar',
      draw: (shown) => <Argument steps={stages[shown - 1]} />,
    };
  },
};
