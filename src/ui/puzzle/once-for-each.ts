/**
 * Remembers what is read from a puzzle, or from one of its moves, for as long as the puzzle is kept. A page draws one
 * puzzle once for each solution, and a site draws that page in each language. Reading takes longer than drawing.
 */
export function onceForEach<Puzzle extends object, Result, Move extends [move?: string]>(
  read: (puzzle: Puzzle, ...move: Move) => Result,
): (puzzle: Puzzle, ...move: Move) => Result {
  const known = new WeakMap<Puzzle, Map<string | undefined, Result>>();
  return (puzzle, ...move) => {
    const results = known.get(puzzle) ?? new Map<string | undefined, Result>();
    known.set(puzzle, results);
    if (!results.has(move[0])) results.set(move[0], read(puzzle, ...move));
    return results.get(move[0]) as Result;
  };
}
