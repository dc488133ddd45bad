import { sql } from 'kysely';
import { type AudienceReport, MAX_COUNTED_DAYS } from '../../formats/audience.ts';
import { addDays } from '../../formats/dates.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { dateOfPuzzle, parsePuzzleId, slotIdOfPuzzle } from '../../formats/puzzle-id.ts';
import { ideaIn } from '../../games/ideas.ts';
import { TUTORS } from '../../games/parts.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import { batches } from '../../store/batches.ts';
import type { AudienceTable, Database } from '../../store/tables.ts';
import { together } from '../../store/together.ts';
import { readFigures } from './figures.ts';

/** It bounds the table. An idea that is first found after so many others is one of the rarest anyway. */
export const MAX_IDEAS_COUNTED = 1_000;
const MAX_MOVES_REMEMBERED = 2_000;

/** What a server keeps in memory of a puzzle whose reports are coming in. */
interface Watched {
  readonly puzzle: PublishedPuzzle;
  readonly counted: Set<string>;
  /** Most players send the same few moves. */
  readonly ideaByMove: Map<string, string | undefined>;
}

async function watch(publisher: Publisher, id: string): Promise<Watched | undefined> {
  const puzzle = await publishedPuzzle(publisher, id);
  if (!puzzle) return undefined;
  await TUTORS.load(puzzle.game);
  const { ideas } = await readFigures(publisher, puzzle);
  return { puzzle, counted: new Set(ideas.map(({ name }) => name)), ideaByMove: new Map() };
}

/** The server judges each move itself, so nothing is counted as a find that is not one. */
function countedIdea({ puzzle, counted, ideaByMove }: Watched, move: string): string | undefined {
  if (ideaByMove.size >= MAX_MOVES_REMEMBERED) ideaByMove.clear();
  if (!ideaByMove.has(move)) ideaByMove.set(move, ideaIn(puzzle, move));
  const idea = ideaByMove.get(move);
  if (idea && counted.size < MAX_IDEAS_COUNTED) counted.add(idea);
  return idea && counted.has(idea) ? idea : undefined;
}

function rowsOf(watched: Watched, { puzzle, revision, ...done }: AudienceReport): AudienceTable[] {
  const place = { date: dateOfPuzzle(puzzle), slot: slotIdOfPuzzle(puzzle), revision };
  const totals = { starts: Number(done.started), completions: Number(done.completed), hints: Number(done.hints) };
  const finds = new Map(done.finds?.map((move) => [countedIdea(watched, move), move]));
  return [
    ...Object.entries(totals).flatMap(([figure, count]) => (count ? { ...place, figure, count, example: null } : [])),
    ...[...finds].flatMap(([figure, example]) => (figure ? { ...place, figure, count: 1, example } : [])),
  ];
}

const addReport = together(async (db: Database, reports: readonly AudienceTable[][]) => {
  const rows = new Map<string, AudienceTable>();
  for (const row of reports.flat()) {
    const key = `${row.date} ${row.slot} ${row.revision} ${row.figure}`;
    rows.set(key, { ...row, count: row.count + (rows.get(key)?.count ?? 0) });
  }
  // In one order on every server, so that none can wait for another that waits for it.
  const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  await db.transaction().execute(async (transaction) => {
    for await (const batch of batches(sorted)) {
      await transaction
        .insertInto('audience')
        .values(batch)
        .onConflict((conflict) =>
          conflict
            .columns(['date', 'slot', 'revision', 'figure'])
            .doUpdateSet({ count: sql`audience.count + excluded.count` }),
        )
        .execute();
    }
  });
  return reports;
});

/**
 * Makes the function that adds a report to the counts, and resolves once it is stored. A report on a puzzle that is
 * unpublished, revised since or too old is passed over.
 */
export function audienceCounter(publisher: Publisher): (report: AudienceReport) => Promise<void> {
  let known = { day: '', puzzles: new Map<string, Promise<Watched | undefined>>() };

  async function watched({ puzzle: id, revision }: AudienceReport): Promise<Watched | undefined> {
    const day = today(publisher);
    if (known.day !== day) known = { day, puzzles: new Map() };
    const { puzzles } = known;
    const name = `${id} ${revision}`;
    if (!puzzles.has(name)) {
      if ((parsePuzzleId(id)?.date ?? '') < addDays(day, -MAX_COUNTED_DAYS)) return undefined;
      puzzles.set(name, watch(publisher, id));
    }
    let found: Watched | undefined;
    try {
      const current = await puzzles.get(name);
      found = current?.puzzle.revision === revision ? current : undefined;
      return found;
    } finally {
      if (!found) puzzles.delete(name);
    }
  }

  return async (report) => {
    const puzzle = await watched(report);
    const added = puzzle ? rowsOf(puzzle, report) : [];
    if (added.length > 0) await addReport(publisher.db, added);
  };
}
