import { batches } from '../../store/batches.ts';
import type { Publisher } from '../publisher.ts';
import { parseReference } from './entries.ts';

/** Remembers that the editor ticked or unticked some drafts. No visitor sees that, so it is not an edit. */
export async function tickEntries({ db }: Publisher, references: readonly string[], isTicked: boolean): Promise<void> {
  for await (const ids of batches(references.map((reference) => parseReference(reference).id))) {
    await db
      .updateTable('queue')
      .set({ ticked: isTicked ? 1 : 0 })
      .where('id', 'in', ids)
      .execute();
  }
}
