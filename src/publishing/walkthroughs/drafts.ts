import { message } from '../../core/message.ts';
import { isRefusal, orThrow, type Refusal } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { Paragraph } from '../../game/walkthroughs.ts';
import { loadWalkthroughs, WALKTHROUGH_GAMES } from '../../games/walkthroughs.ts';
import { counted } from '../../language/english.ts';
import { worded } from '../../language/say.ts';
import type { WalkthroughsTable } from '../../store/tables.ts';
import { catalogId, keepOutOfCatalog } from '../days/catalog.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { readPuzzle } from '../stored.ts';
import { listWalkthroughs } from './read.ts';
import { problemOf } from './recheck.ts';
import type { Walkthrough } from './walkthrough.ts';

function tableMarkdown({ columns, rows }: NonNullable<Paragraph['table']>): string {
  return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.map(worded).join(' | ')} |`).join('\n');
}

export function markdownOf(paragraphs: readonly Paragraph[]): string {
  return paragraphs
    .flatMap(({ text, table }) => (table ? [worded(text), tableMarkdown(table)] : worded(text)))
    .join('\n\n');
}

async function draftRow({ runJob, now }: Publisher, draft: Draft): Promise<WalkthroughsTable | Refusal> {
  const verified = await runJob('verify', draft);
  if (isRefusal(verified)) return verified;
  const { puzzle } = verified;
  const written = await runJob('draftWalkthrough', puzzle);
  if (isRefusal(written)) return written;
  const catalog_id = catalogId(puzzle);
  const body = markdownOf(written.paragraphs);
  return {
    slug: `${written.approach}-${catalog_id.slice(0, 10)}`,
    catalog_id,
    puzzle: JSON.stringify(puzzle),
    approach: written.approach,
    title: worded(written.title),
    body,
    solutions: written.solutions.join('\n'),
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
  const abilities = await Promise.all(WALKTHROUGH_GAMES.map(loadWalkthroughs));
  const starters = abilities.flatMap((ability) => orThrow(ability).starters);
  const rows = await Promise.all(starters.map(async (draft) => orThrow(await draftRow(publisher, draft))));
  await edit(publisher, async (editing) => {
    if (await hasAny(editing)) return;
    for (const row of rows) {
      await editing.db
        .insertInto('walkthroughs')
        .values({ ...row, is_starter: 1 })
        .execute();
      await keepOutOfCatalog(editing, readPuzzle(row.puzzle), message('walkthrough.givenAway'));
    }
    await record(editing, 'walkthrough', `Drafted ${counted(rows.length, 'starter walkthrough')}`);
  });
}

/** Every walkthrough that the editor has, the starters among them. */
export async function editorsWalkthroughs(publisher: Publisher): Promise<Walkthrough[]> {
  await draftStarters(publisher);
  const explained = async (one: Walkthrough): Promise<Walkthrough> =>
    one.status === 'withdrawn' ? { ...one, problem: await problemOf(publisher, one) } : one;
  return Promise.all((await listWalkthroughs(publisher)).map(explained));
}

/** One that was published and then taken back is not offered again. */
export function isWaitingStarter({ isStarter, publishedAt }: Walkthrough): boolean {
  return isStarter && publishedAt === null;
}

/** Starts a walkthrough from its game's argument, and returns its slug. A puzzle that has one keeps it. */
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
