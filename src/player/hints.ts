import type { Happening } from '../formats/events.ts';
import type { Hints } from '../games/game.ts';
import { type Game, isMissing } from './game.ts';

type Hint = Extract<Happening, { kind: 'hint' }>;

function hintsTaken({ events, puzzle }: Game): Hint[] {
  return events.flatMap((event) => (event.kind === 'hint' && event.revision === puzzle.revision ? [event] : []));
}

/** The lines given toward the latest hinted solution, for as long as it is missing. */
export function openHints(game: Game): string[] {
  const hints = hintsTaken(game);
  const solution = hints.at(-1)?.solution;
  if (!solution || !isMissing(game, solution)) return [];
  return [...new Set(hints.filter((hint) => hint.solution === solution).map(({ text }) => text))];
}

/** The gentlest line that the player has not had. */
export function nextHint(game: Game, { solution, lines }: Hints): Hint | undefined {
  const taken = hintsTaken(game).filter((hint) => hint.solution === solution);
  const line = lines.findIndex((_, place) => !taken.some((hint) => hint.line === place));
  return line < 0 ? undefined : { kind: 'hint', solution, line, text: lines[line] };
}
