import type { VNode } from 'preact';
import { RULES } from '../../games/parts.ts';
import { say, worded } from '../../language/say.ts';
import { AnswerList } from '../puzzle/answer-list.tsx';
import { PRESENTERS } from '../registry.ts';
import { SheetMasthead } from './masthead.tsx';
import { type Sheet, titleOfSheet } from './sheet.ts';

/** It starts on a page of its own. */
export function AnswerKey({ sheet }: { readonly sheet: Sheet }): VNode {
  return (
    <section class="sheet sheet-key" aria-label={say('sheet.key')}>
      <header>
        <h2>{say('sheet.keyTitle', { title: titleOfSheet(sheet) })}</h2>
        {sheet.masthead && <SheetMasthead of={sheet.masthead} />}
      </header>
      {sheet.lessons.map((lesson, index) => {
        const { puzzle } = lesson;
        const { KeyNotes } = PRESENTERS.of(puzzle.game).sheet;
        return (
          <article key={index} class="sheet-answers">
            <h3>
              {say('sheet.answersTo', { number: index + 1 })}{' '}
              <small>{worded(RULES.of(puzzle.game).describe(puzzle))}</small>
            </h3>
            <AnswerList puzzle={puzzle} answers={lesson} />
            {KeyNotes && <KeyNotes {...lesson} />}
          </article>
        );
      })}
    </section>
  );
}
