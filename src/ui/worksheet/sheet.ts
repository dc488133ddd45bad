import { enumerated } from '../../core/message.ts';
import type { Masthead } from '../../formats/brand.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { topicLabel } from '../../games/teaching.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';

export interface Sheet {
  /** By default, the named topic, or else the game and level. */
  readonly title?: string;
  /** Where pupils can play it, if the site's address is known. */
  readonly link?: string;
  readonly masthead?: Masthead;
  readonly lessons: readonly Lesson<Puzzle>[];
}

export function titleOfSheet({ title, lessons }: Sheet): string {
  const named = lessons[0]?.topic?.topic;
  const slots = new Set(lessons.map(({ puzzle }) => slotName(puzzle)));
  return title?.trim() || worded(named ? topicLabel(named) : enumerated([...slots]));
}
