import type { SelectQueryBuilder } from 'kysely';
import type { Tables, WalkthroughsTable } from '../../store/tables.ts';
import { type Publisher, today } from '../publisher.ts';
import { type Walkthrough, walkthroughOf } from './walkthrough.ts';

export type VisibleWalkthrough = Walkthrough & { readonly publishedAt: string };

type Query = SelectQueryBuilder<Tables, 'walkthroughs', WalkthroughsTable>;

function kept({ db }: Publisher): Query {
  return db.selectFrom('walkthroughs').selectAll().where('status', '!=', 'removed');
}

/** Everything that visitors see is read through this: published, and on no puzzle that is today's or approved to come. */
function visible(publisher: Publisher): Query {
  const { db } = publisher;
  const current = db.selectFrom('releases').select('catalog_id').where('date', '>=', today(publisher));
  const waiting = db
    .selectFrom('queue')
    .select('catalog_id')
    .where('status', '=', 'approved')
    .where((row) => row.or([row('date', 'is', null), row('date', '>=', today(publisher))]));
  return kept(publisher)
    .where('status', '=', 'published')
    .where('catalog_id', 'not in', current)
    .where('catalog_id', 'not in', waiting);
}

/** Newest first. */
export async function visibleWalkthroughs(publisher: Publisher): Promise<VisibleWalkthrough[]> {
  const rows = await visible(publisher).orderBy('published_at', 'desc').orderBy('slug').execute();
  return (await Promise.all(rows.map(walkthroughOf))) as VisibleWalkthrough[];
}

export async function visibleWalkthrough(publisher: Publisher, slug: string): Promise<VisibleWalkthrough | undefined> {
  return (await withSlug(visible(publisher), slug)) as VisibleWalkthrough | undefined;
}

/** For the editor, drafts included. The latest changed comes first. */
export async function listWalkthroughs(publisher: Publisher): Promise<Walkthrough[]> {
  const rows = await kept(publisher).orderBy('updated_at', 'desc').orderBy('slug').execute();
  return Promise.all(rows.map(walkthroughOf));
}

export function findWalkthrough(publisher: Publisher, slug: string): Promise<Walkthrough | undefined> {
  return withSlug(kept(publisher), slug);
}

async function withSlug(query: Query, slug: string): Promise<Walkthrough | undefined> {
  // PostgreSQL fails on text with a NUL in it, which an address can hold.
  const row = /^[\w-]+$/.test(slug) ? await query.where('slug', '=', slug).executeTakeFirst() : undefined;
  return row && walkthroughOf(row);
}
