import { isRefusal } from '../../../core/refusal.ts';
import type { SheetLayout } from '../../../game/presenter.ts';
import { say, worded } from '../../../language/say.ts';
import type { BlanksPuzzle } from '../puzzle.ts';
import type { BlanksFindings } from '../workshop/tutor.ts';
import { Argument } from './argument.tsx';
import { EmptyEquation, Keypad } from './figure.tsx';

/** Room for more answers than these would not fit one page. No generated puzzle has more. */
const MAX_EQUATIONS = 8;

export const blanksSheet: SheetLayout<BlanksPuzzle, BlanksFindings['notes']> = {
  Instructions: ({ puzzle }) => (
    <p>
      {say('blanks.sheet.instructions')}
      {puzzle.level === 'standard' && ` ${say('blanks.brief.standard')}`}
    </p>
  ),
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
