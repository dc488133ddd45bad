import { isRefusal } from '../../core/refusal.ts';
import { worded } from '../../language/say.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { readPuzzle } from '../stored.ts';
import { checkWalkthrough } from './check.ts';
import type { Walkthrough } from './walkthrough.ts';

/** Checks every published walkthrough again, and takes any that fails off the site. */
export async function recheckWalkthroughs(publisher: Publisher): Promise<void> {
  const published = await publisher.db
    .selectFrom('walkthroughs')
    .select(['slug', 'puzzle', 'title', 'body', 'solutions'])
    .where('status', '=', 'published')
    .execute();

  for (const { puzzle, ...checked } of published) {
    const check = await checkWalkthrough(publisher, readPuzzle(puzzle), checked);
    if (isRefusal(check) || check.problems.length === 0) continue;
    await edit(publisher, async (editing) => {
      // Meanwhile the editor may have mended it, or another server withdrawn it.
      const withdrawn = await editing.db
        .updateTable('walkthroughs')
        .set({ status: 'withdrawn' })
        .where((row) => row.and({ ...checked, status: 'published' }))
        .returning('slug')
        .executeTakeFirst();
      if (withdrawn)
        await record(
          editing,
          'withdraw',
          `Took the walkthrough “${checked.title}” off the site: ${check.problems.join('. ')}`,
        );
    });
  }
}

/** What keeps a withdrawn walkthrough off the site, by a new check. */
export async function problemOf(publisher: Publisher, walkthrough: Walkthrough): Promise<string> {
  const check = await checkWalkthrough(publisher, walkthrough.puzzle, walkthrough);
  if (isRefusal(check)) return walkthrough.problem ?? worded(check.message);
  return check.problems.join('. ') || (walkthrough.problem ?? 'It passes the check now, so it can be published again');
}
