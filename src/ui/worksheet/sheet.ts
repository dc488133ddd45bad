import type { Lesson } from '../../games/lesson.ts';
import { slotName } from '../../games/slots.ts';
import type { Operator } from '../../math/expression.ts';

export interface Sheet {
  /** By default, the game and level. */
  readonly title?: string;
  readonly lessons: readonly Lesson[];
  /** The topic's operators, if the teacher chose some. */
  readonly operators?: readonly Operator[];
}

export function titleOfSheet({ title, lessons }: Sheet): string {
  return title?.trim() || [...new Set(lessons.map(({ puzzle }) => slotName(puzzle)))].join(', ');
}

/** A pangram may need any of the board's operators, so a sheet on just some of them does not ask for one. */
export function withinTopic(sheet: Sheet): readonly Lesson[] {
  return sheet.operators ? sheet.lessons.map((lesson) => ({ ...lesson, pangram: undefined })) : sheet.lessons;
}
