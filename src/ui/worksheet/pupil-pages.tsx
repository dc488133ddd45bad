import type { VNode } from 'preact';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { slotId } from '../../games/slots.ts';
import { say, worded } from '../../language/say.ts';
import { MAX_QR_CHARACTERS, QrCode } from '../kit/qr-code.tsx';
import { taskOf } from '../puzzle/answer-list.tsx';
import { PRESENTERS } from '../registry.ts';
import { SheetMasthead } from './masthead.tsx';
import { type Sheet, titleOfSheet } from './sheet.ts';

const MIN_CODE_MM = 26;
const CODE_MM_PER_ROOT = 1.8;

export function PupilPages({ sheet }: { readonly sheet: Sheet }): VNode {
  const { lessons } = sheet;
  const oneOfEachSlot = new Map(lessons.map((lesson) => [slotId(lesson.puzzle), lesson]));
  return (
    <section class={`sheet sheet-pupils${sheet.masthead ? ' sheet-branded' : ''}`} aria-label={say('sheet.pupilPages')}>
      {sheet.link && <Online link={sheet.link} />}
      <header>
        <h2>{titleOfSheet(sheet)}</h2>
        {sheet.masthead && <SheetMasthead of={sheet.masthead} />}
        <p class="sheet-name">
          <span>{say('sheet.name')}</span>
          <span>{say('sheet.date')}</span>
        </p>
      </header>
      <div class="sheet-instructions">
        {[...oneOfEachSlot].map(([slot, lesson]) => {
          const { Instructions } = PRESENTERS.of(lesson.puzzle.game).sheet;
          return <Instructions key={slot} {...lesson} />;
        })}
      </div>
      {lessons.map((lesson, index) => (
        <Task key={index} lesson={lesson} number={index + 1} />
      ))}
    </section>
  );
}

function Online({ link }: { readonly link: string }): VNode {
  const hasCode = link.length <= MAX_QR_CHARACTERS;
  // A code's side grows as the root of its text, and each of its squares must survive a photocopier.
  const side = Math.max(MIN_CODE_MM, Math.round(CODE_MM_PER_ROOT * Math.sqrt(link.length)));
  return (
    <a
      class={hasCode ? 'sheet-online' : 'sheet-online sheet-no-code'}
      href={link}
      target="_blank"
      rel="noreferrer"
      style={{ width: `${side}mm` }}
    >
      {hasCode && <QrCode text={link} label={say('set.qrCodeLabel')} />}
      {say('set.playOnline')}
    </a>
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
