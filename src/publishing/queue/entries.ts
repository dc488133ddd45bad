import { createHash } from 'node:crypto';
import { refuse } from '../../core/refusal.ts';
import { isDate } from '../../formats/dates.ts';
import { lineupOn } from '../../formats/lineup.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import type { Puzzle } from '../../games/registry.ts';
import { slotId } from '../../games/slots.ts';
import type { Checked } from '../../jobs/table.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { batches } from '../../store/batches.ts';
import type { QueueStatus, QueueTable } from '../../store/tables.ts';
import { catalogId } from '../days/catalog.ts';
import { nextReleaseDate, readLineups } from '../days/lineup.ts';
import { versionOf } from '../editor/version.ts';
import { type Publisher, today } from '../publisher.ts';
import { readDifficulty, readPuzzle, readReason, readWarnings, storedDifficulty } from '../stored.ts';
import { isPrinted } from './printed.ts';

export const CHANGED = refuse(
  'changed',
  'That puzzle has been changed, released or removed since this page was opened, so nothing was done.',
);

/** What the `verify` job gave, and perhaps a date to pin it to. */
export interface Addition extends Checked {
  readonly date?: string | null;
}

export interface QueueEntry {
  readonly id: string;
  /** Stands for the ID in a change that must be refused unless the entry is still as it is now. */
  readonly reference: string;
  readonly puzzle: Puzzle;
  readonly difficulty?: number;
  readonly status: Exclude<QueueStatus, 'published'>;
  /** The date that it is pinned to. */
  readonly date: string | null;
  /** Its date came and it was not released: the site was down, or it was still a draft. */
  readonly missed: boolean;
  /** Ways in which it is unusual for its level, and whether it is a repeat. */
  readonly warnings: readonly string[];
  readonly isRepeat: boolean;
  /** It is on paper, and cannot be changed. */
  readonly isPrinted: boolean;
  /** It waits, because the line-up of its day, or of the days to come, lacks its slot. */
  readonly isOutsideLineup: boolean;
  /** Among the drafts: as the editor left it, and otherwise ticked unless it has a warning. */
  readonly isTicked: boolean;
  /** Why it was set aside. */
  readonly problem: string | null;
}

/** An entry's ID comes from what was entered, so that it is recognized even after being pinned elsewhere. */
export function describeAddition({
  puzzle,
  warnings,
  rating,
  date = null,
}: Addition): Omit<QueueTable, 'status' | 'position' | 'problem' | 'ticked' | 'created_at'> {
  const slot = slotId(puzzle);
  const catalog_id = catalogId(puzzle);
  const id = createHash('sha256').update(`${slot}/${catalog_id}/${date}`).digest('hex').slice(0, 12);
  return {
    id,
    slot,
    catalog_id,
    date,
    puzzle: JSON.stringify(puzzle),
    difficulty_tenths: storedDifficulty(rating),
    warnings: JSON.stringify(warnings),
  };
}

export function referenceOf({ id, puzzle, status, date }: QueueTable): string {
  return `${id}@${versionOf(puzzle, status, date)}`;
}

/** A bare ID is a reference too: to the entry, however it stands. */
export function parseReference(reference: string): { id: string; hasVersion: boolean } {
  const [id, version] = reference.split('@');
  return { id, hasVersion: version !== undefined };
}

/** Everything not yet published, in the order in which undated entries are taken. */
export async function listQueue(publisher: Publisher): Promise<QueueEntry[]> {
  const rows = await publisher.db
    .selectFrom('queue')
    .selectAll()
    .where('status', '!=', 'published')
    .orderBy('position')
    .execute();
  const copies = new Map<string, number>();
  for (const row of rows) copies.set(row.catalog_id, (copies.get(row.catalog_id) ?? 0) + 1);
  const published = await lastPublished(publisher, [...copies.keys()]);
  const isOver = await releasedOrPast(publisher);
  const articles = await publisher.db
    .selectFrom('walkthroughs')
    .select('catalog_id')
    .where('status', '=', 'published')
    .execute();
  const explained = new Set(articles.map(({ catalog_id }) => catalog_id));
  const lineups = await readLineups(publisher.db);
  const nextRelease = await nextReleaseDate(publisher);

  return rows.map((row) => {
    const { id, slot, catalog_id, status, date, ticked, problem } = row;
    const missed = status !== 'set-aside' && date !== null && isOver(slot, date);
    const isOutsideLineup = !lineupOn(lineups, date && !missed ? date : nextRelease).includes(slot);
    const warnings: string[] = [
      ...readWarnings(row.warnings).map(worded),
      ...(published.has(catalog_id) ? [`A repeat: it was published on ${published.get(catalog_id)}`] : []),
      ...(copies.get(catalog_id) === 1 ? [] : ['A repeat: it is in the queue more than once']),
      ...(explained.has(catalog_id)
        ? ['It has a walkthrough, which is hidden from approval until its day is over']
        : []),
      ...(isOutsideLineup ? ['Its slot is not in the line-up, so it waits'] : []),
    ];
    return {
      id,
      reference: referenceOf(row),
      puzzle: readPuzzle(row.puzzle),
      ...readDifficulty(row.difficulty_tenths),
      status: status as QueueEntry['status'],
      date,
      missed,
      warnings,
      isRepeat: published.has(catalog_id) || copies.get(catalog_id) !== 1,
      isPrinted: isPrinted(publisher, row),
      isOutsideLineup,
      isTicked: ticked === null ? warnings.length === 0 : ticked === 1,
      problem: problem && worded(readReason(problem)),
    };
  });
}

/** It will not be released until the editor does something about it. */
export function needsAttention({ status, missed }: QueueEntry): boolean {
  return missed || status === 'set-aside';
}

/** The drafts that can still be approved as they are. */
export async function countDrafts(publisher: Publisher): Promise<number> {
  const drafts = await publisher.db
    .selectFrom('queue')
    .select(['slot', 'date'])
    .where('status', '=', 'draft')
    .execute();
  const isOver = await releasedOrPast(publisher);
  return drafts.filter(({ slot, date }) => date === null || !isOver(slot, date)).length;
}

/** For those of these catalog IDs that were ever published, the latest date. */
export async function lastPublished({ db }: Publisher, catalogIds: readonly string[]): Promise<Map<string, string>> {
  const dates = new Map<string, string>();
  for await (const batch of batches(catalogIds)) {
    const rows = await db
      .selectFrom('releases')
      .select((row) => ['catalog_id', row.fn.max('date').as('date')])
      .where('catalog_id', 'in', batch)
      .groupBy('catalog_id')
      .execute();
    for (const { catalog_id, date } of rows) dates.set(catalog_id, date);
  }
  return dates;
}

async function releasedOrPast(publisher: Publisher): Promise<(slot: string, date: string) => boolean> {
  const firstOpenDay = today(publisher);
  const rows = await publisher.db
    .selectFrom('releases')
    .select(['slot', 'date'])
    .where('date', '>=', firstOpenDay)
    .execute();
  const released = new Set(rows.map(({ slot, date }) => `${date}/${slot}`));
  return (slot, date) => date < firstOpenDay || released.has(`${date}/${slot}`);
}

/** Takes a date for an entry, or says why it cannot be had. */
export type ClaimDate = (entry: Pick<QueueEntry, 'id' | 'puzzle'>, date: string) => string | undefined;

/** For use within one edit, during which nobody else can take a date. Entries that are `leaving` hold none. */
export async function dateClaims(publisher: Publisher, leaving: ReadonlySet<string> = new Set()): Promise<ClaimDate> {
  const firstOpenDay = today(publisher);
  const isOver = await releasedOrPast(publisher);
  const pins = await publisher.db
    .selectFrom('queue')
    .select(['id', 'slot', 'date'])
    .where('date', '>=', firstOpenDay)
    .where('status', 'in', ['draft', 'approved'])
    .execute();
  const holders = new Map(
    pins.filter(({ id }) => !leaving.has(id)).map(({ id, slot, date }) => [`${date}/${slot}`, id]),
  );

  return ({ id, puzzle }, date) => {
    const place = puzzleId(date, puzzle);
    if (!isDate(date)) return `“${date}” is not a date such as 2031-03-14`;
    if (date < firstOpenDay) return `The date ${date} is in the past`;
    if (isOver(slotId(puzzle), date)) return `The date ${date} is taken: its ${slotName(puzzle)} is already published`;
    if ((holders.get(place) ?? id) !== id)
      return `The date ${date} is taken: another ${slotName(puzzle)} is pinned to it`;
    holders.set(place, id);
    return undefined;
  };
}
