import type { VNode } from 'preact';
import type { Game } from '../../player/game.ts';
import { SITE } from '../site.ts';

/** The corrections form takes this many characters of earlier finds. */
const ROOM_FOR_FINDS = 2000;

/** The last thing that the player submitted on this page. */
export interface Submission {
  readonly move: string;
  readonly message: string;
  /** The moves that had been kept before it. */
  readonly earlier: readonly string[];
}

interface ReportLinkProps {
  readonly game: Game;
  readonly moves: readonly string[];
  readonly last?: Submission;
}

/** Opens the corrections form with all that it needs to replay the last attempt. */
export function ReportLink({ game: { rules, puzzle }, moves, last }: ReportLinkProps): VNode {
  const { move, message, earlier } = last ?? { move: moves.at(-1) ?? '', message: '', earlier: moves.slice(0, -1) };
  const query = new URLSearchParams({ puzzle: puzzle.id, attempt: move });
  if (earlier.length > 0 && rules.poolsMoves) {
    // Should they not all fit, the one that the verdict quotes matters most.
    const finds = new Set([...earlier.filter((find) => message.includes(find)), ...earlier.toReversed()]);
    const lines = `${[...finds].join('\n')}\n`;
    query.set('earlier', lines.slice(0, lines.lastIndexOf('\n', ROOM_FOR_FINDS)));
  }
  return <a href={`${SITE.base}corrections?${query}`}>Report a problem</a>;
}
