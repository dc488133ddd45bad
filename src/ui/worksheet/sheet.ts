import { enumerated } from '../../core/message.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';

export interface Sheet {
  /** By default, the game and level. */
  readonly title?: string;
  readonly lessons: readonly Lesson<Puzzle>[];
}

export function titleOfSheet({ title, lessons }: Sheet): string {
  return title?.trim() || worded(enumerated([...new Set(lessons.map(({ puzzle }) => slotName(puzzle)))]));
}
