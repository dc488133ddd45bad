import type { VNode } from 'preact';
import { groupBy } from '../../core/lists.ts';
import { type Masthead, USUAL_SITE_NAME } from '../../formats/brand.ts';
import { addDays } from '../../formats/dates.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { say, worded } from '../../language/say.ts';
import { QrCode } from '../kit/qr-code.tsx';
import { AnswerList, taskOf } from '../puzzle/answer-list.tsx';
import { PuzzleFigure } from '../puzzle/puzzle-figure.tsx';
import { PRESENTERS } from '../registry.ts';
import { paperFile } from '../worksheet/file.tsx';
import { SheetMasthead } from '../worksheet/masthead.tsx';
import styles from './column.css?inline';

/** In millimeters. A wider piece is divided into columns of at least this width, with the gap after each. */
const MIN_COLUMN = 46;
const GAP = 4;
/** That of A4, so that an office printer can make a proof. */
const PAGE_HEIGHT = 297;

export interface Column {
  readonly date: string;
  readonly lessons: readonly Lesson<Puzzle>[];
  /** Those of the day before, for their answers. */
  readonly previous: readonly Lesson<Puzzle>[];
  /** In millimeters. */
  readonly width: number;
  /** A site that has none signs with its usual name. */
  readonly masthead?: Masthead;
  /** The site's address with its last slash, if it is known. */
  readonly home?: string;
}

/** A day for a newspaper, as one HTML file whose pages have the column's width. */
export function columnFile(column: Column): string {
  const { date, width, masthead = { name: USUAL_SITE_NAME } } = column;
  const columns = Math.max(1, Math.floor((width + GAP) / MIN_COLUMN));
  const size = `@page{size:${width}mm ${PAGE_HEIGHT}mm;margin:0}body{--width:${width}mm;--across:${columns};--gap:${GAP}mm}`;
  return paperFile(`${masthead.name} · ${longDate(date)}`, <Piece {...column} masthead={masthead} />, styles + size);
}

function Piece({ date, lessons, previous, masthead, home }: Column & { readonly masthead: Masthead }): VNode {
  const games = [...groupBy(lessons, ({ puzzle }) => puzzle.game).values()];
  return (
    <div class="sheet column">
      <header>
        <SheetMasthead of={{ ...masthead, color: undefined }} />
        <h2>{longDate(date)}</h2>
      </header>
      <div class="column-flow">
        {games.flatMap((levels) =>
          levels.map((lesson, place) => (
            <Task key={slotName(lesson.puzzle)} lesson={lesson} after={levels.slice(0, place)} />
          )),
        )}
        {home && (
          <a class="column-online" href={`${home}daily/${date}`}>
            <QrCode text={`${home}daily/${date}`} label={say('column.qrCodeLabel')} />
            <span>
              {say('column.online')} <b dir="ltr">{home.replace(/^https?:\/\/|\/$/g, '')}</b>
            </span>
          </a>
        )}
      </div>
      {previous.length > 0 && (
        <section class="column-answers">
          <h3>{say('column.answers', { date: longDate(addDays(date, -1)) })}</h3>
          <div class="column-flow">
            {previous.map((lesson) => (
              <article key={slotName(lesson.puzzle)} style={{ '--ems': emsOfAnswers(lesson) }}>
                <h4>{slotName(lesson.puzzle)}</h4>
                <AnswerList puzzle={lesson.puzzle} answers={lesson} />
              </article>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}

function rulesOf({ puzzle }: Lesson<Puzzle>): string[] {
  return PRESENTERS.of(puzzle.game).column.rules(puzzle).map(worded);
}

/** A list of operators is not broken across lines. */
function signsTogether(text: string): string {
  return text.replace(/(?<=[+−×·÷:√^]) (?=[−×·÷:√^!])/g, '\u00a0');
}

/** A rule is given once, at the first level that has it. */
function Task({
  lesson,
  after,
}: {
  readonly lesson: Lesson<Puzzle>;
  readonly after: readonly Lesson<Puzzle>[];
}): VNode {
  const { puzzle, total } = lesson;
  const { Given, Legend, ems, task } = PRESENTERS.of(puzzle.game).column;
  const known = after.flatMap(rulesOf);
  const rules = rulesOf(lesson).filter((rule) => !known.includes(rule));
  return (
    <article class="column-task" style={{ '--ems': ems(puzzle) }}>
      <h3>{slotName(puzzle)}</h3>
      <p>
        {signsTogether(rules.join(' '))}{' '}
        <b>{signsTogether(task ? worded(task(puzzle, total)) : taskOf(puzzle, total))}</b>
      </p>
      {Legend && after.length === 0 && <Legend />}
      <div class="column-given">{Given ? <Given {...lesson} /> : <PuzzleFigure puzzle={puzzle} />}</div>
    </article>
  );
}

/** Mathematics cannot wrap, so its size must allow for the longest: about this many ems. */
function emsOfAnswers({ puzzle, solutions, bonus = '' }: Lesson<Puzzle>): number {
  const longest = Math.max(...[...solutions, bonus].map((move) => move.replaceAll(' ', '').length));
  return Math.ceil(Math.max(longest * 0.75 + 4, PRESENTERS.of(puzzle.game).column.ems(puzzle) * 0.7));
}
