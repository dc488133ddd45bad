import type { VNode } from 'preact';
import { message } from '../../../core/message.ts';
import { isRefusal } from '../../../core/refusal.ts';
import type { ColumnLayout, SheetLayout } from '../../../game/presenter.ts';
import type { Lesson } from '../../../game/tutor.ts';
import { say, worded } from '../../../language/say.ts';
import { allows } from '../../kit/topic.ts';
import type { BlanksPuzzle } from '../puzzle.ts';
import type { BlanksFindings } from '../workshop/tutor.ts';
import { Argument } from './argument.tsx';
import { EmptyEquation, Keypad } from './figure.tsx';

/** Room for more answers than these would not fit one page. No generated puzzle has more. */
const MAX_EQUATIONS = 8;

function Instructions({ puzzle, topic }: Lesson<BlanksPuzzle>): VNode {
  const [adds, multiplies, divides] = (['add', 'multiply', 'divide'] as const).map(
    (operator) => !topic || allows(topic, operator),
  );
  const sentences = [
    say('blanks.sheet.instructions'),
    adds && say(multiplies ? 'blanks.sheet.swapping' : 'blanks.sheet.swappingTerms'),
    multiplies && !adds && say('blanks.sheet.swappingFactors'),
    divides && puzzle.level === 'standard' && say('blanks.brief.standard'),
  ];
  return <p>{sentences.filter(Boolean).join(' ')}</p>;
}

export const blanksSheet: SheetLayout<BlanksPuzzle, BlanksFindings['notes']> = {
  Instructions,
  Given: ({ puzzle, solutions }) => (
    <>
      <Keypad puzzle={puzzle} />
      <div class="sheet-equations">
        {solutions.slice(0, MAX_EQUATIONS).map((_, copy) => (
          <div key={copy}>
            <EmptyEquation puzzle={puzzle} />
          </div>
        ))}
      </div>
    </>
  ),
  KeyNotes: ({ notes }) =>
    notes && (
      <>
        <h4>{say('blanks.board.argument')}</h4>
        {isRefusal(notes) ? <p>{worded(notes.message)}</p> : <Argument steps={notes.steps} />}
      </>
    ),
};

export const blanksColumn: ColumnLayout<BlanksPuzzle, unknown> = {
  rules: ({ level, equation }) => [
    message('blanks.column.rules'),
    ...(level === 'standard' && equation.includes('/') ? [message('blanks.brief.standard')] : []),
  ],
  // A box is about twice as wide as a digit or a sign.
  ems: ({ equation }) => equation.replaceAll('sqrt', 'r').replaceAll('_', '__').length * 1.15,
};
