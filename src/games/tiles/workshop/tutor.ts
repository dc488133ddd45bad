import { isRefusal } from '../../../core/refusal.ts';
import type { Tutor } from '../../../game/tutor.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import { judge } from '../rules/finds.ts';
import { tilesWorkshop } from './workshop.ts';

export const tilesTutor: Tutor<TilesPuzzle> = {
  answers(puzzle) {
    const moves = tilesWorkshop.solve(puzzle);
    if (isRefusal(moves)) return moves;
    return puzzle.goal.pangram === false
      ? { solutions: moves }
      : { solutions: moves.slice(0, -1), bonus: moves.at(-1) };
  },
  ideaOf: (puzzle, move) => judge(puzzle, move, () => undefined).find?.idea,
  notes: () => undefined,
  review: () => undefined,
};
