import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { keepOutOfCatalog } from '../days/catalog.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { tidy } from '../text.ts';
import { checkWalkthrough } from './check.ts';
import { findWalkthrough } from './read.ts';
import type { Walkthrough, WalkthroughText } from './walkthrough.ts';

/** The most characters in each field. */
export const TEXT_LIMITS = { title: 200, body: 20_000, solutions: 2_000 } as const;

const FIELD_NAMES = { title: 'The title', body: 'The text', solutions: 'The list of solutions' } as const;

const CHANGED = refuse('changed', 'The walkthrough was changed elsewhere meanwhile, so nothing was done.');

function unknown(slug: string): Refusal {
  return refuse('unknown-walkthrough', `There is no walkthrough called “${slug}”`);
}

/** Typed text as it is stored, if it is within the limits. */
export function readText(typed: WalkthroughText): WalkthroughText | Refusal {
  const text = { title: tidy(typed.title), body: tidy(typed.body), solutions: tidy(typed.solutions) };
  for (const [name, limit] of Object.entries(TEXT_LIMITS) as [keyof typeof text, number][]) {
    if (text[name].length > limit) return refuse(name, `${FIELD_NAMES[name]} has at most ${limit} characters`);
  }
  return text.title ? { ...text, aiAssisted: typed.aiAssisted } : refuse('title', 'A walkthrough needs a title');
}

/** Refuses unless the stored walkthrough is still at the version that this one was made from. */
async function store(
  editing: Publisher,
  walkthrough: Walkthrough,
  status: 'draft' | 'published',
): Promise<Refusal | undefined> {
  const { slug, version, title, body, solutions, aiAssisted, publishedAt, puzzle } = walkthrough;
  if ((await findWalkthrough(editing, slug))?.version !== version) return CHANGED;
  const now = editing.now().toISOString();
  const isPublished = status === 'published';
  await editing.db
    .updateTable('walkthroughs')
    .set({
      title,
      body,
      solutions,
      status,
      ai_assisted: aiAssisted ? 1 : 0,
      problem: null,
      published_at: publishedAt ?? (isPublished ? now : null),
      updated_at: now,
    })
    .where('slug', '=', slug)
    .execute();
  if (isPublished) await keepOutOfCatalog(editing, puzzle, message('walkthrough.givenAway'));
  await record(editing, 'walkthrough', `${isPublished ? 'Published' : 'Saved as a draft'} the walkthrough “${title}”`);
}

/** The only way onto the site. All are published, or none. */
async function publish(publisher: Publisher, walkthroughs: readonly Walkthrough[]): Promise<Refusal | undefined> {
  for (const walkthrough of walkthroughs) {
    const check = await checkWalkthrough(publisher, walkthrough.puzzle, walkthrough);
    if (isRefusal(check)) return check;
    if (check.problems.length > 0) {
      return refuse('mismatch', `“${walkthrough.title}” cannot be published. ${check.problems.join('. ')}`);
    }
  }
  return edit(publisher, async (editing) => {
    for (const walkthrough of walkthroughs) {
      const refusal = await store(editing, walkthrough, 'published');
      if (refusal) return refusal;
    }
  });
}

/**
 * Saving a published walkthrough as a draft takes it off the site. `basedOn` is the version that the editor began from.
 * After a refusal, nothing has changed.
 */
export async function saveWalkthrough(
  publisher: Publisher,
  slug: string,
  typed: WalkthroughText,
  status: 'draft' | 'published',
  basedOn?: string,
): Promise<Refusal | undefined> {
  const current = await findWalkthrough(publisher, slug);
  const text = readText(typed);
  if (!current) return unknown(slug);
  if (basedOn && basedOn !== current.version) return CHANGED;
  if (isRefusal(text)) return text;
  if (status === 'published') return publish(publisher, [{ ...current, ...text }]);
  return edit(publisher, (editing) => store(editing, { ...current, ...text }, 'draft'));
}

/** Publishes walkthroughs as they stand: all of them, or none. `versions` are those that the editor was shown. */
export async function approveWalkthroughs(
  publisher: Publisher,
  slugs: readonly string[],
  versions?: readonly string[],
): Promise<Refusal | undefined> {
  const waiting: Walkthrough[] = [];
  for (const slug of new Set(slugs)) {
    const walkthrough = await findWalkthrough(publisher, slug);
    if (!walkthrough) return unknown(slug);
    if (walkthrough.status === 'published') continue;
    if (versions && !versions.includes(walkthrough.version)) return CHANGED;
    waiting.push(walkthrough);
  }
  return publish(publisher, waiting);
}

export function removeWalkthrough(publisher: Publisher, slug: string, basedOn?: string): Promise<Refusal | undefined> {
  return edit(publisher, async (editing) => {
    const walkthrough = await findWalkthrough(editing, slug);
    if (!walkthrough) return unknown(slug);
    if (basedOn && basedOn !== walkthrough.version) return CHANGED;
    await editing.db.updateTable('walkthroughs').set({ status: 'removed' }).where('slug', '=', slug).execute();
    await record(editing, 'walkthrough', `Removed the walkthrough “${walkthrough.title}”`);
  });
}
