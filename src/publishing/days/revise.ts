import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { EXAMPLE_ID, parsePuzzleId } from '../../formats/puzzle-id.ts';
import type { Draft } from '../../game/fields.ts';
import { slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { readDifficulty, storedDifficulty } from '../stored.ts';
import { tidy } from '../text.ts';
import { catalogId, markUsed } from './catalog.ts';
import { publishedPuzzle } from './published.ts';

export const MAX_NOTE_LENGTH = 2_000;

/**
 * Replaces a published puzzle with a new revision, unless the current one has this very puzzle and note. The draft's
 * game and level may be left out. With `basedOn`, it is refused once the puzzle has gone past that revision.
 */
export async function revisePuzzle(
  publisher: Publisher,
  id: string,
  draft: Partial<Draft>,
  typedNote: string,
  basedOn?: number,
): Promise<PublishedPuzzle | Refusal> {
  const place = parsePuzzleId(id);
  if (!place || !(await publishedPuzzle(publisher, id))) {
    return refuse('unknown-puzzle', `No published puzzle has the ID “${id}”. An ID looks like ${EXAMPLE_ID}.`);
  }
  const note = tidy(typedNote);
  if (!note) return refuse('note', 'A revision needs a note that tells players what changed');
  if (note.length > MAX_NOTE_LENGTH) return refuse('note', `A note has at most ${MAX_NOTE_LENGTH} characters`);

  const { date, slot } = place;
  const verified = await publisher.runJob('verify', {
    ...draft,
    game: draft.game || slot.game,
    level: draft.level || slot.level,
  });
  if (isRefusal(verified)) return verified;
  const { puzzle } = verified;
  const difficulty_tenths = storedDifficulty(verified.rating);
  if (slotId(puzzle) !== slotId(slot)) {
    return refuse('slot', `${id} is a ${slotName(slot)} puzzle, but the revision is a ${slotName(puzzle)} one`);
  }

  return edit(publisher, async (editing) => {
    const { db, now } = editing;
    const key = { date, slot: slotId(slot) };
    const current = await db
      .selectFrom('releases')
      .select(['puzzle', 'difficulty_tenths', 'revision', 'note'])
      .where((row) => row.and(key))
      .executeTakeFirstOrThrow();
    if (current.puzzle === JSON.stringify(puzzle) && current.note === note) {
      return { id, revision: current.revision, ...puzzle, ...readDifficulty(current.difficulty_tenths), note };
    }
    if (basedOn !== undefined && basedOn !== current.revision) {
      return refuse('changed', `Revision ${current.revision} was published meanwhile, so yours was not.`);
    }
    const revision = current.revision + 1;
    const catalog_id = catalogId(puzzle);
    await db
      .insertInto('revisions')
      .values({ ...key, revision, previous_puzzle: current.puzzle, note, created_at: now().toISOString() })
      .execute();
    await db
      .updateTable('releases')
      .set({ puzzle: JSON.stringify(puzzle), difficulty_tenths, catalog_id, revision, note })
      .where((row) => row.and(key))
      .execute();
    await markUsed(editing, catalog_id, date);
    await record(editing, 'revise', `Revised ${id} (revision ${revision}): ${note}`);
    return { id, revision, ...puzzle, ...readDifficulty(difficulty_tenths), note };
  });
}
