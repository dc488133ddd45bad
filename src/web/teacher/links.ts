import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { parseFragment, unescaped } from '../../formats/read-link.ts';
import type { Draft } from '../../game/fields.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { fragmentOf } from '../../ui/puzzle/play-link.ts';
import { MAX_SHEET_PUZZLES } from '../../ui/worksheet/limits.ts';
import type { App } from '../app/context.ts';
import { topicIn } from './order.ts';

/** Between the fragments of a set of puzzles. No fragment has it. */
const SEPARATOR = '~';

export function linkTo(
  { hrefOf }: App,
  page: 'play' | 'create' | 'worksheets' | 'classroom',
  puzzles: readonly Puzzle[],
): string {
  return `${hrefOf({ page })}#${puzzles.map(fragmentOf).join(SEPARATOR)}`;
}

/** The puzzles that the page's address carries. */
export function linkedDrafts(): Draft[] | Refusal {
  return draftsIn(location.hash);
}

export function draftsIn(hash: string): Draft[] | Refusal {
  if (!hash) return [];
  const fragments = unescaped(hash).split(SEPARATOR, MAX_SHEET_PUZZLES + 1);
  if (fragments.length > MAX_SHEET_PUZZLES) {
    return refuse('limit', message('teacher.tooManyPuzzles', { most: MAX_SHEET_PUZZLES }));
  }
  const drafts = fragments.map(parseFragment);
  return drafts.find((draft) => isRefusal(draft)) ?? (drafts as Draft[]);
}

/** On the topic that the page's address names, if it does. */
export async function lessonOfDraft(
  { runJob }: App,
  draft: Draft,
  signal: AbortSignal,
): Promise<Lesson<Puzzle> | Refusal> {
  const composed = await runJob('compose', draft, { signal });
  const topic = topicIn(new URLSearchParams(location.search));
  return isRefusal(composed) ? composed : runJob('lessonOnTopic', { puzzle: composed.puzzle, topic }, { signal });
}
