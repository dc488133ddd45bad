import type { VNode } from 'preact';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { slotId } from '../../games/slots.ts';
import { say, worded } from '../../language/say.ts';
import { taskOf } from '../puzzle/answer-list.tsx';
import { PRESENTERS } from '../registry.ts';
import { type Sheet, titleOfSheet } from './sheet.ts';

export function PupilPages({ sheet }: { readonly sheet: Sheet }): VNode {
  const { lessons } = sheet;
  const oneOfEachSlot = new Map(lessons.map(({ puzzle }) => [slotId(puzzle), puzzle]));
  return (
    <section class="sheet sheet-pupils" aria-label={say('sheet.pupilPages')}>
      <header>
        <h2>{titleOfSheet(sheet)}</h2>
        <p class="sheet-name">
          <span>{say('sheet.name')}</span>
          <span>{say('sheet.date')}</span>
        </p>
      </header>
      <div class="sheet-instructions">
        {[...oneOfEachSlot].map(([slot, puzzle]) => {
          const { Instructions } = PRESENTERS.of(puzzle.game).sheet;
          return <Instructions key={slot} puzzle={puzzle} />;
        })}
      </div>
      {lessons.map((lesson, index) => (
        <Task key={index} lesson={lesson} number={index + 1} />
      ))}
    </section>
  );
}

function Task({ lesson, number }: { readonly lesson: Lesson<Puzzle>; readonly number: number }): VNode {
  const { puzzle, total } = lesson;
  const { remark, Given, Lines, isTall } = PRESENTERS.of(puzzle.game).sheet;
  return (
    <article class={`sheet-task sheet-${puzzle.game}${isTall?.(lesson) ? ' sheet-tall' : ''}`}>
      <h3>
        {say('sheet.puzzle', { number })}{' '}
        <small>
          {taskOf(puzzle, total)} {worded(remark?.(puzzle) ?? '')}
        </small>
      </h3>
      <div class="sheet-body">
        <div class="sheet-given">
          <Given {...lesson} />
        </div>
        <p class="sheet-working">{say('sheet.working')}</p>
      </div>
      {Lines && <Lines {...lesson} />}
    </article>
  );
}
