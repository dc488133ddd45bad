import { dateIn } from '../../formats/dates.ts';
import { parsePuzzleId } from '../../formats/puzzle-id.ts';
import type { Slot } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { say } from '../../language/say.ts';
import { listUpdates } from '../../publishing/days/published.ts';
import type { Publisher } from '../../publishing/publisher.ts';
import type { UpdateNote } from '../../ui/pages/updates.tsx';

export function puzzleName({ date, slot }: { readonly date: string; readonly slot: Slot }): string {
  return say('updates.puzzleName', { slot: slotName(slot), date: longDate(date, { dateStyle: 'long' }) });
}

/** The notes on revisions as the updates page and the feed show them, newest first. */
export async function updateNotes(publisher: Publisher): Promise<(UpdateNote & { readonly createdAt: string })[]> {
  return (await listUpdates(publisher)).flatMap(({ puzzleId, revision, note, createdAt }) => {
    const puzzle = parsePuzzleId(puzzleId);
    if (!puzzle) return [];
    return {
      anchor: `${puzzleId.replaceAll('/', '-')}-${revision}`,
      date: dateIn(publisher.timeZone, new Date(createdAt)),
      puzzleName: puzzleName(puzzle),
      puzzlePath: `daily/${puzzle.date}#${puzzle.slot.game}`,
      revision,
      note,
      createdAt,
    };
  });
}
