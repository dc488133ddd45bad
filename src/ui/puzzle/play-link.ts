import { makeFragment } from '../../formats/link.ts';
import { makeAppPath } from '../../formats/paths.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { Site } from '../layout/site.ts';

export function fragmentOf(puzzle: Puzzle): string {
  return makeFragment(RULES.of(puzzle.game).draftOf(puzzle));
}

/** Where any puzzle can be played. It travels in the fragment, which a browser sends to no server. */
export function playHref({ base }: Site, puzzle: Puzzle): string {
  return `${base}${makeAppPath({ page: 'play' })}#${fragmentOf(puzzle)}`;
}
