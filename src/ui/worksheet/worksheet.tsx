import { Fragment, type VNode } from 'preact';
import { say } from '../../language/say.ts';
import { AnswerKey } from './answer-key.tsx';
import { PupilPages } from './pupil-pages.tsx';
import type { Sheet } from './sheet.ts';

const PARTS = { both: 'sheet.both', pupils: 'sheet.pupilPages', key: 'sheet.key' } as const;

/** The pupils' pages and the answer key, with a choice of which to print that needs no script. */
export function Worksheet({ sheet }: { readonly sheet: Sheet }): VNode {
  return (
    <div class="worksheet">
      <b id="sheet-parts">{say('sheet.parts')}</b>
      {/* Siblings of the pages, so that the styles can hide a part without `:has`, which Firefox 115 lacks. */}
      {Object.entries(PARTS).map(([part, label]) => (
        <Fragment key={part}>
          <input
            type="radio"
            id={`sheet-${part}`}
            name="parts"
            value={part}
            aria-describedby="sheet-parts"
            defaultChecked={part === 'both'}
          />
          <label for={`sheet-${part}`}>{say(label)}</label>
        </Fragment>
      ))}
      <PupilPages sheet={sheet} />
      <AnswerKey sheet={sheet} />
    </div>
  );
}
