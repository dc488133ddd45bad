import type { Happening } from '../formats/events.ts';
import type { Hints } from '../game/workshop.ts';
import { type Game, isMissing } from './game.ts';

type Hint = Extract<Happening, { kind: 'hinted' }>;

function hintsTaken({ events, puzzle }: Game): Hint[] {
  return events.flatMap((event) => (event.kind === 'hinted' && event.revision === puzzle.revision ? [event] : []));
}

function hasStep(taken: readonly Hint[], solution: string, step: number): boolean {
  return taken.some((hint) => hint.solution === solution && hint.step === step);
}

/** A solution that was hinted at, for as long as it is missing. */
export function hintedSolution(game: Game): string | undefined {
  const solutions = new Set(hintsTaken(game).map(({ solution }) => solution));
  return [...solutions].findLast((solution) => isMissing(game, solution));
}

/** Those of the lines that the player has had. */
export function linesTaken(game: Game, { solution, lines }: Hints): Hints['lines'] {
  const taken = hintsTaken(game);
  return lines.filter((_, step) => hasStep(taken, solution, step));
}

/** The gentlest step that the player has not had. An opening that another solution shared comes along free. */
export function nextHints(game: Game, { solution, lines, opening }: Hints): Hint[] {
  const taken = hintsTaken(game);
  const left = lines
    .map((_, step): Hint => ({ kind: 'hinted', solution, step, ...(step === 0 && opening && { opening }) }))
    .filter(({ step }) => !hasStep(taken, solution, step));
  const isRepeat = left[0]?.opening && taken.some((hint) => hint.opening === opening);
  return left.slice(0, isRepeat ? 2 : 1);
}
