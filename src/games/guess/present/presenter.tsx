import type { VNode } from 'preact';
import { message } from '../../../core/message.ts';
import { orThrow } from '../../../core/refusal.ts';
import type { Presenter } from '../../../game/presenter.ts';
import type { Lesson } from '../../../game/tutor.ts';
import { say } from '../../../language/say.ts';
import { FOUR_OPERATORS, symbolsOf } from '../../../math/operators.ts';
import { Mathematics } from '../../../ui/math/mathematics.tsx';
import { workOutTyped } from '../../kit/worked.ts';
import type { GuessField, GuessPuzzle } from '../puzzle.ts';
import { EXAMPLES, levelOf } from '../rules/line.ts';
import { guessRules } from '../rules/rules.ts';
import { signsIn } from '../workshop/topical.ts';
import type { GuessFindings } from '../workshop/tutor.ts';
import { GuessLine, MarkLegend } from './figure.tsx';

type Clues = GuessFindings['notes'];

const SYMBOLS = symbolsOf(FOUR_OPERATORS);

function linesOf(clues: Clues): VNode[] {
  return clues.map((clue) => <GuessLine key={clue.cells} level={levelOf(clue.cells)} clue={clue} />);
}

function Given({ puzzle, notes }: Lesson<GuessPuzzle, Clues>): VNode {
  return (
    <>
      {linesOf(notes)}
      <GuessLine level={puzzle.level} target={puzzle.target} />
    </>
  );
}

export const guessPresenter: Presenter<GuessPuzzle, GuessField, Clues> = {
  Figure: ({ puzzle }) => <GuessLine level={puzzle.level} target={puzzle.target} />,
  Solution: ({ puzzle, move }) => (
    <Mathematics of={orThrow(guessRules.equationOf(puzzle, move))} division="inline" large />
  ),
  workOut: (_puzzle, move) => workOutTyped(move),
  task: () => message('guess.lesson.task'),
  composer: {
    inputs: {
      answer: {
        label: 'guess.input.answer',
        help: message('guess.input.answerHelp', {
          operators: SYMBOLS,
          example: EXAMPLES.standard,
          long: EXAMPLES.long,
        }),
      },
      target: null,
      equation: null,
      level: null,
    },
    example: { game: 'guess', answer: EXAMPLES.standard },
    showsTask: false,
  },
  operators: () => FOUR_OPERATORS,
  sheet: {
    Instructions: ({ puzzle, topic }) => (
      <>
        <p>{say('guess.sheet.instructions', { level: puzzle.level, operators: signsIn(topic).join(' ') })}</p>
        <MarkLegend />
      </>
    ),
    Given,
  },
  column: {
    rules: ({ level }) => [message('guess.column.rules', { level, operators: SYMBOLS })],
    Given,
    Legend: MarkLegend,
    ems: ({ level }) => (level === 'long' ? 18.5 : 13),
  },
  steps: ({ notes }) => ({
    count: notes.length,
    next: 'guess.slide.next',
    soFar: 'guess.slide.soFar',
    draw: (shown) => (
      <>
        <MarkLegend />
        {linesOf(notes.slice(0, shown))}
      </>
    ),
  }),
};
