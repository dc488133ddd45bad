import type { Lesson } from '../../games/lesson.ts';
import { slotName } from '../../language/names.ts';

export interface Sheet {
  /** By default, the game and level. */
  readonly title?: string;
  readonly lessons: readonly Lesson[];
}

export function titleOfSheet({ title, lessons }: Sheet): string {
  return title?.trim() || [...new Set(lessons.map(({ puzzle }) => slotName(puzzle)))].join(', ');
}
