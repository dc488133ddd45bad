import { groupBy } from '../../core/lists.ts';
import { type AudienceFigures, MIN_PLAYERS_SHOWN } from '../../formats/audience.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { dateOfPuzzle } from '../../formats/puzzle-id.ts';
import { slotId } from '../../games/slots.ts';
import { publishedDays } from '../../publishing/days/published.ts';
import type { Publisher } from '../../publishing/publisher.ts';
import type { AudienceTable } from '../../store/tables.ts';

export interface Totals {
  readonly starts: number;
  readonly completions: number;
  readonly hints: number;
}

export interface Figures extends Totals {
  /** The commonest first. */
  readonly ideas: readonly { readonly name: string; readonly count: number; readonly example: string }[];
}

function totalsIn(rows: readonly AudienceTable[]): Totals {
  const countOf = (name: keyof Totals): number => rows.find(({ figure }) => figure === name)?.count ?? 0;
  return { starts: countOf('starts'), completions: countOf('completions'), hints: countOf('hints') };
}

/** Those of the puzzle's present revision. */
export async function readFigures({ db }: Publisher, puzzle: PublishedPuzzle): Promise<Figures> {
  const rows = await db
    .selectFrom('audience')
    .selectAll()
    .where('date', '=', dateOfPuzzle(puzzle.id))
    .where('slot', '=', slotId(puzzle))
    .where('revision', '=', puzzle.revision)
    .orderBy('count', 'desc')
    .orderBy('figure')
    .execute();
  const ideas = rows.flatMap(({ figure, count, example }) => (example ? { name: figure, count, example } : []));
  return { ...totalsIn(rows), ideas };
}

/** Nothing until enough have played. */
export async function publicFigures(
  publisher: Publisher,
  puzzle: PublishedPuzzle,
): Promise<AudienceFigures | undefined> {
  const { starts, completions, ideas } = await readFigures(publisher, puzzle);
  if (starts < MIN_PLAYERS_SHOWN) return undefined;
  const counts = Object.fromEntries(ideas.map(({ name, count }) => [name, count]));
  return { revision: puzzle.revision, starts, completions, ideas: counts };
}

export interface PlayedPuzzle extends Totals {
  readonly puzzle: PublishedPuzzle;
}

/** Every puzzle that was published from one date to another, oldest first. */
export async function totalsBetween(publisher: Publisher, from: string, to: string): Promise<PlayedPuzzle[]> {
  const rows = await publisher.db
    .selectFrom('audience')
    .selectAll()
    .where('date', '>=', from)
    .where('date', '<=', to)
    .where('example', 'is', null)
    .execute();
  const byPuzzle = groupBy(rows, ({ date, slot, revision }) => `${date}/${slot} ${revision}`);
  return (await publishedDays(publisher, from, to))
    .flatMap(({ puzzles }) => puzzles)
    .map((puzzle) => ({ puzzle, ...totalsIn(byPuzzle.get(`${puzzle.id} ${puzzle.revision}`) ?? []) }));
}
