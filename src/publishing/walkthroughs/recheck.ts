import { isRefusal } from '../../core/refusal.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { checkWalkthrough } from './check.ts';

/** Checks every published walkthrough again, and takes any that fails off the site. */
export async function recheckWalkthroughs(publisher: Publisher): Promise<void> {
  const published = await publisher.db
    .selectFrom('walkthroughs')
    .select(['slug', 'puzzle', 'title', 'body', 'solutions'])
    .where('status', '=', 'published')
    .execute();

  for (const { puzzle, ...checked } of published) {
    const check = await checkWalkthrough(publisher, JSON.parse(puzzle), checked);
    if (isRefusal(check) || check.problems.length === 0) continue;
    const problem = check.problems.join('. ');
    await edit(publisher, async (editing) => {
      // Meanwhile the editor may have mended it, or another server withdrawn it.
      const withdrawn = await editing.db
        .updateTable('walkthroughs')
        .set({ status: 'withdrawn', problem })
        .where((row) => row.and({ ...checked, status: 'published' }))
        .returning('slug')
        .executeTakeFirst();
      if (withdrawn)
        await record(editing, 'withdraw', `Took the walkthrough “${checked.title}” off the site: ${problem}`);
    });
  }
}
