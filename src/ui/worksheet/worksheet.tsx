import type { VNode } from 'preact';
import { AnswerKey } from './answer-key.tsx';
import { PupilPages } from './pupil-pages.tsx';
import type { Sheet } from './sheet.ts';

const PARTS = { both: 'Both', pupils: 'Pupils’ pages', key: 'Answer key' };

/** The pupils' pages and the answer key, with a choice of which to print that needs no script. */
export function Worksheet({ sheet }: { readonly sheet: Sheet }): VNode {
  return (
    <div class="worksheet">
      <fieldset class="sheet-parts">
        <legend>Show and print</legend>
        {Object.entries(PARTS).map(([part, label]) => (
          <label key={part}>
            <input type="radio" name="parts" value={part} defaultChecked={part === 'both'} /> {label}
          </label>
        ))}
      </fieldset>
      <PupilPages sheet={sheet} />
      <AnswerKey sheet={sheet} />
    </div>
  );
}
