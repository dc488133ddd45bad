import { makeFragment } from '../../formats/link.ts';
import { makeAppPath } from '../../formats/paths.ts';
import { type Puzzle, rulesOf } from '../../games/registry.ts';
import type { Site } from '../layout/site.ts';

export function fragmentOf(puzzle: Puzzle): string {
  return makeFragment(rulesOf(puzzle.game).draftOf(puzzle));
}

/** Where any puzzle can be played. It travels in the fragment, which a browser sends to no server. */
export function playHref({ base }: Site, puzzle: Puzzle): string {
  return `${base}${makeAppPath({ page: 'play' })}#${fragmentOf(puzzle)}`;
}
