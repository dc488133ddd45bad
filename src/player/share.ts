import { joined, message, type Text } from '../core/message.ts';
import { slotName } from '../language/names.ts';
import type { Game } from './game.ts';

interface Occasion {
  readonly siteName: string;
  /** Only a published puzzle has one. */
  readonly date?: string;
  readonly link?: string;
}

/** A result to send to friends. It gives nothing away. */
export function shareText({ rules, puzzle, attempt, outcome }: Game, { siteName, date, link }: Occasion): Text {
  const { hints } = outcome;
  const title = joined([siteName, slotName(puzzle), ...(date ? [date] : [])], ' · ');
  const help = hints === 0 ? message('share.noHints') : message('share.hints', { hints });
  return joined([title, rules.share(attempt.state), help, ...(link ? [link] : [])], '\n');
}
