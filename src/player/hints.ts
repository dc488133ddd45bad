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

/** The gentlest line that the player has not had. An opening line that another solution shared comes along free. */
export function nextHints(game: Game, { solution, lines }: Hints): Hint[] {
  const taken = hintsTaken(game);
  const left = lines
    .map((text, line): Hint => ({ kind: 'hint', solution, line, text }))
    .filter(({ line }) => !taken.some((hint) => hint.solution === solution && hint.line === line));
  const isRepeat = left[0]?.line === 0 && taken.some(({ text }) => text === left[0].text);
  return left.slice(0, isRepeat ? 2 : 1);
}
