import { isRefusal, orThrow, type Refusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { Explanation, ExplanationTable } from '../../games/blanks/explain/explanation.ts';
import { nameOf } from '../../games/blanks/explain/words.ts';
import type { BlanksPuzzle } from '../../games/blanks/puzzle.ts';
import { labelOf } from '../../games/blanks/rules/keypad.ts';
import { readPuzzle } from '../../games/blanks/rules/template.ts';
import { STARTER_DRAFTS } from '../../games/blanks/workshop/starters.ts';
import { runReview } from '../../jobs/review.ts';
import { counted } from '../../language/english.ts';
import { worded } from '../../language/say.ts';
import type { WalkthroughsTable } from '../../store/tables.ts';
import { catalogId, keepOutOfCatalog } from '../days/catalog.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { listWalkthroughs } from './read.ts';
import type { Walkthrough } from './walkthrough.ts';

function tableMarkdown({ columns, rows }: ExplanationTable): string {
  return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.map(worded).join(' | ')} |`).join('\n');
}

export function markdownOf({ steps }: Explanation): string {
  return steps.flatMap(({ text, table }) => (table ? [worded(text), tableMarkdown(table)] : worded(text))).join('\n\n');
}

function titleOf(puzzle: BlanksPuzzle): string {
  const { left, right } = orThrow(readPuzzle(puzzle));
  return `Why ${nameOf(left)} = ${labelOf(right)} has exactly ${puzzle.count} solutions`;
}

async function draftRow({ runJob, now }: Publisher, draft: Draft): Promise<WalkthroughsTable | Refusal> {
  const verified = await runJob('verify', { ...draft, game: 'blanks' });
  if (isRefusal(verified)) return verified;
  const puzzle = verified.puzzle as BlanksPuzzle;
  const explanation = await runReview(runJob, { puzzle, moves: [] });
  if (isRefusal(explanation)) return explanation;
  const catalog_id = catalogId(puzzle);
  const body = markdownOf(explanation);
  return {
    slug: `${explanation.approach}-${catalog_id.slice(0, 10)}`,
    catalog_id,
    puzzle: JSON.stringify(puzzle),
    approach: explanation.approach,
    title: titleOf(puzzle),
    body,
    solutions: explanation.solutions.map((filling) => filling.join(', ')).join('\n'),
    engine_body: body,
    ai_assisted: 0,
    is_starter: 0,
    status: 'draft',
    problem: null,
    published_at: null,
    updated_at: now().toISOString(),
  };
}

async function hasAny({ db }: Publisher): Promise<boolean> {
  return (await db.selectFrom('walkthroughs').select('slug').limit(1).executeTakeFirst()) !== undefined;
}

/** A new site's starters are drafted when its editor first asks, so that a first start does not wait for them. */
async function draftStarters(publisher: Publisher): Promise<void> {
  if (await hasAny(publisher)) return;
  const rows = await Promise.all(STARTER_DRAFTS.map(async (draft) => orThrow(await draftRow(publisher, draft))));
  await edit(publisher, async (editing) => {
    if (await hasAny(editing)) return;
    for (const row of rows) {
      await editing.db
        .insertInto('walkthroughs')
        .values({ ...row, is_starter: 1 })
        .execute();
      await keepOutOfCatalog(editing, JSON.parse(row.puzzle), 'It has a starter walkthrough');
    }
    await record(editing, 'walkthrough', `Drafted ${counted(rows.length, 'starter walkthrough')}`);
  });
}

/** Every walkthrough that the editor has, the starters among them. */
export async function editorsWalkthroughs(publisher: Publisher): Promise<Walkthrough[]> {
  await draftStarters(publisher);
  return listWalkthroughs(publisher);
}

/** One that was published and then taken back is not offered again. */
export function isWaitingStarter({ isStarter, publishedAt }: Walkthrough): boolean {
  return isStarter && publishedAt === null;
}

/** Starts a walkthrough from the explainer's argument, and returns its slug. A puzzle that has one keeps it. */
export async function startWalkthrough(publisher: Publisher, draft: Draft): Promise<string | Refusal> {
  await draftStarters(publisher);
  const row = await draftRow(publisher, draft);
  if (isRefusal(row)) return row;
  return edit(publisher, async (editing) => {
    const { db } = editing;
    const samePuzzle = db
      .selectFrom('walkthroughs')
      .select(['slug', 'status'])
      .where('catalog_id', '=', row.catalog_id);
    const earlier = await samePuzzle.executeTakeFirst();
    if (earlier && earlier.status !== 'removed') return earlier.slug;
    await db.deleteFrom('walkthroughs').where('catalog_id', '=', row.catalog_id).execute();
    await db.insertInto('walkthroughs').values(row).execute();
    await record(editing, 'walkthrough', `Started the walkthrough “${row.title}”`);
    return row.slug;
  });
}
