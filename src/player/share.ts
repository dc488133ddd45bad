import { counted } from '../language/english.ts';
import { slotName } from '../language/names.ts';
import { worded } from '../language/say.ts';
import type { Game } from './game.ts';

interface Occasion {
  readonly siteName: string;
  /** Only a published puzzle has one. */
  readonly date?: string;
  readonly link: string;
}

/** A result to send to friends. It gives nothing away. */
export function shareText({ rules, puzzle, attempt, outcome }: Game, { siteName, date, link }: Occasion): string {
  const { hints } = outcome;
  return [
    [siteName, slotName(puzzle), date].filter(Boolean).join(' · '),
    rules.share(attempt.state),
    hints === 0 ? 'No hints' : `💡 ${counted(hints, 'hint')}`,
    link,
  ]
    .map(worded)
    .join('\n');
}
