import { message } from '../core/message.ts';
import { RefusalError, refuse } from '../core/refusal.ts';
import { makeFragment } from '../formats/link.ts';
import { makeAppPath } from '../formats/paths.ts';
import type { Puzzle } from '../games/registry.ts';
import { type Checked, checkPuzzle } from './puzzle.ts';

function parsed(address: string | URL): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** The site's address, ending with a slash. */
function baseOf(siteUrl: string | URL): string {
  const url = parsed(siteUrl);
  if (!url || !/^https?:$/.test(url.protocol)) {
    const values = { given: `${siteUrl}`, example: 'https://puzzles.example.org/' };
    throw new RefusalError(refuse('address', message('library.notAddress', values)));
  }
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

/** A published puzzle's own page if its date is given, and otherwise a link that carries the puzzle. */
export function addressOf({ puzzle, rules }: Checked, siteUrl: string | URL, date?: string): string {
  const base = baseOf(siteUrl);
  if (date) return base + makeAppPath({ page: 'daily', slot: puzzle, date });
  return `${base}${makeAppPath({ page: 'play' })}#${makeFragment(rules.draftOf(puzzle))}`;
}

export async function linkTo(puzzle: Puzzle, siteUrl: string | URL): Promise<string> {
  return addressOf(await checkPuzzle(puzzle), siteUrl);
}
