import type { VNode } from 'preact';
import type { BlanksPuzzle } from '../../games/blanks/puzzle.ts';
import type { Lesson } from '../../games/lesson.ts';
import type { Puzzle } from '../../games/registry.ts';
import { slotId } from '../../games/slots.ts';
import type { TilesPuzzle } from '../../games/tiles/puzzle.ts';
import { counted } from '../../language/english.ts';
import { taskOf } from '../puzzle/answer-list.tsx';
import { EmptyEquation, GuessLine, Keypad, PuzzleFigure } from '../puzzle/puzzle-figure.tsx';
import { Instructions } from './instructions.tsx';
import { type Sheet, titleOfSheet } from './sheet.ts';

/** Room for more answers than these would not fit one page. No generated puzzle has more. */
const MAX_LINES = 42;
const MAX_EQUATIONS = 8;
/** With more lines, two boards no longer share a page, so each may as well fill one. */
const MAX_LINES_ON_HALF_A_PAGE = 12;

export function PupilPages({ sheet }: { readonly sheet: Sheet }): VNode {
  const { lessons } = sheet;
  return (
    <section class="sheet sheet-pupils" aria-label="Pupils’ pages">
      <header>
        <h2>{titleOfSheet(sheet)}</h2>
        <p class="sheet-name">
          <span>Name</span>
          <span>Date</span>
        </p>
      </header>
      <div class="sheet-instructions">
        {[...examplesOf(lessons)].map(([slot, puzzle]) => (
          <Instructions key={slot} puzzle={puzzle} />
        ))}
      </div>
      {lessons.map((lesson, index) => (
        <Task key={index} lesson={lesson} number={index + 1} />
      ))}
    </section>
  );
}

/** One puzzle of each kind on the sheet. */
function examplesOf(lessons: readonly Lesson[]): Map<string, Puzzle> {
  return new Map(lessons.map(({ puzzle }) => [slotId(puzzle), puzzle]));
}

function Task({ lesson, number }: { readonly lesson: Lesson; readonly number: number }): VNode {
  const { puzzle, total, clues } = lesson;
  const isTall = puzzle.game === 'tiles' && total > MAX_LINES_ON_HALF_A_PAGE;
  return (
    <article class={`sheet-task sheet-${puzzle.game}${isTall ? ' sheet-tall' : ''}`}>
      <h3>
        Puzzle {number}{' '}
        <small>
          {taskOf(puzzle, total)} {hasTwins(puzzle) && 'Tiles marked a and b count as different tiles.'}
        </small>
      </h3>
      <div class="sheet-body">
        <div class="sheet-given">
          {puzzle.game === 'blanks' && <Equations puzzle={puzzle} count={lesson.solutions.length} />}
          {clues?.map((clue) => (
            <GuessLine key={clue.cells} clue={clue} />
          ))}
          {puzzle.game === 'guess' && <GuessLine target={puzzle.target} />}
          {puzzle.game === 'tiles' && <PuzzleFigure puzzle={puzzle} />}
        </div>
        <p class="sheet-working">Working</p>
      </div>
      {puzzle.game === 'tiles' && <AnswerLines puzzle={puzzle} withPangram={lesson.pangram !== undefined} />}
    </article>
  );
}

function hasTwins(puzzle: Puzzle): boolean {
  return puzzle.game === 'tiles' && new Set(puzzle.tiles).size < puzzle.tiles.length;
}

function Equations({ puzzle, count }: { readonly puzzle: BlanksPuzzle; readonly count: number }): VNode {
  return (
    <>
      <Keypad puzzle={puzzle} />
      <div class="sheet-equations">
        {Array.from({ length: Math.min(count, MAX_EQUATIONS) }, (_, copy) => (
          <div key={copy}>
            <EmptyEquation puzzle={puzzle} />
          </div>
        ))}
      </div>
    </>
  );
}

/** A line for each solution, labeled with the number of tiles that it takes. */
function AnswerLines({ puzzle, withPangram }: { readonly puzzle: TilesPuzzle; readonly withPangram: boolean }): VNode {
  const sizes = puzzle.goal.byTiles.flatMap((count, index) =>
    Array<number>(Math.min(count, MAX_LINES)).fill(index + 1),
  );
  return (
    <ul class="sheet-lines">
      {sizes.slice(0, MAX_LINES).map((size, line) => (
        <li key={line}>{counted(size, 'tile')}</li>
      ))}
      {withPangram && <li class="sheet-bonus">Bonus: every tile</li>}
    </ul>
  );
}
