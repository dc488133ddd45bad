import type { VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { Argument } from '../../games/blanks/present/argument.tsx';
import { RULES } from '../../games/parts.ts';
import { worded } from '../../language/say.ts';
import { AnswerList } from '../puzzle/answer-list.tsx';
import { type Sheet, titleOfSheet } from './sheet.ts';

/** It starts on a page of its own. */
export function AnswerKey({ sheet }: { readonly sheet: Sheet }): VNode {
  return (
    <section class="sheet sheet-key" aria-label="Answer key">
      <header>
        <h2>Answer key: {titleOfSheet(sheet)}</h2>
      </header>
      {sheet.lessons.map(({ puzzle, argument, ...answers }, index) => (
        <article key={index} class="sheet-answers">
          <h3>
            Answers to puzzle {index + 1} <small>{worded(RULES.of(puzzle.game).describe(puzzle))}</small>
          </h3>
          <AnswerList puzzle={puzzle} answers={answers} />
          {argument && <h4>Why there are no others</h4>}
          {argument && (isRefusal(argument) ? <p>{worded(argument.message)}</p> : <Argument steps={argument.steps} />)}
        </article>
      ))}
    </section>
  );
}
