import type { Text } from '../../core/message.ts';
import { isRefusal, type Refusal, RefusalError, refuse } from '../../core/refusal.ts';
import { startOfDay } from '../../formats/dates.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { type Slot, slotId } from '../../games/slots.ts';
import type { Checked } from '../../jobs/table.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import type { ReleasesTable } from '../../store/tables.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher, today } from '../publisher.ts';
import { movedZone } from '../site.ts';
import { readPuzzle, readReason, storedDifficulty } from '../stored.ts';
import { recheckWalkthroughs } from '../walkthroughs/recheck.ts';
import { catalogId, generateFor, markUsed, nextInCatalog, setAsideInCatalog } from './catalog.ts';
import { slotsOn } from './lineup.ts';

/** No site ran before this, so a clock that shows an earlier date has been reset. */
export const EARLIEST_DATE = '2026-01-01';
/** A generator whose puzzles keep failing verification is given up on after this many, until the next run. */
const MAX_GENERATED = 5;

export interface Unfilled {
  readonly slot: Slot;
  readonly reason: string;
}

export interface Release {
  readonly date: string;
  /** The IDs that this run published: none when another run was first. */
  readonly released: readonly string[];
  readonly unfilled: readonly Unfilled[];
}

interface Candidate {
  readonly source: ReleasesTable['source'];
  /** In the queue or in the catalog. */
  readonly id: string;
  readonly puzzle: Puzzle;
  /** As in `CatalogEntry`. */
  readonly isMakeshift?: boolean;
}

/**
 * Fills whichever of today's slots are empty, and then checks the walkthroughs. Any number of processes may run it at
 * once. `onFilled` is called between the two, for those who wait only for the puzzles.
 */
export async function releaseToday(publisher: Publisher, onFilled?: (release: Release) => void): Promise<Release> {
  const release = await fillSlots(publisher);
  onFilled?.(release);
  await recheckWalkthroughs(publisher);
  return release;
}

function wrongClock(date: string): string {
  return `This machine’s clock says that it is ${date}. Nothing is released until the clock is set`;
}

async function fillSlots(publisher: Publisher): Promise<Release> {
  const date = today(publisher);
  if (date < EARLIEST_DATE) throw new RefusalError(refuse('clock', wrongClock(date)));
  const released: string[] = [];
  const outcomes = await Promise.allSettled(
    (await emptySlots(publisher, date)).map(async (slot) => {
      const outcome = await fillSlot(publisher, slot, date, releasing(slot, date)).catch((error: Error) =>
        refuse('error', error.message),
      );
      if (outcome === 'filled') released.push(puzzleId(date, slot));
      if (isRefusal(outcome) && outcome.code !== 'cancelled') await noteFailure(publisher, slot, date, outcome.message);
    }),
  );
  // A failure that could not even be noted is the database's own.
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;

  return { date, released: released.sort(), unfilled: await unfilledSlots(publisher, date) };
}

/** The slots of its line-up that a day lacks, and why. */
export async function unfilledSlots(publisher: Publisher, date = today(publisher)): Promise<Unfilled[]> {
  const empty = await emptySlots(publisher, date);
  const failures = await publisher.db.selectFrom('slots').selectAll().where('failed_on', '=', date).execute();
  const otherwise = date < EARLIEST_DATE ? wrongClock(date) : 'It has not been released yet';
  return empty.map((slot) => {
    const failure = failures.find((row) => row.slot === slotId(slot))?.failure;
    return { slot, reason: failure ? worded(readReason(failure)) : otherwise };
  });
}

async function emptySlots(publisher: Publisher, date: string): Promise<Slot[]> {
  const rows = await publisher.db.selectFrom('releases').select('slot').where('date', '=', date).execute();
  return (await slotsOn(publisher, date)).filter((slot) => !rows.some((row) => row.slot === slotId(slot)));
}

/** What it means to fill a slot: to publish a puzzle in it, or to pin one to it. */
export interface Filling {
  isOpen(editing: Publisher): Promise<boolean>;
  candidate(publisher: Publisher): Promise<Candidate | undefined>;
  take(editing: Publisher, candidate: Candidate, verified: Checked): Promise<void>;
}

function releasing(slot: Slot, date: string): Filling {
  return {
    isOpen: async (editing) => (await emptySlots(editing, date)).includes(slot),
    candidate: (publisher) => nextCandidate(publisher, slot, date),
    take: (editing, candidate, verified) => publish(editing, candidate, verified, date),
  };
}

/** Tries candidates, and generates more, until one passes its check. `taken`: another process was first. */
export async function fillSlot(
  publisher: Publisher,
  slot: Slot,
  date: string,
  filling: Filling,
): Promise<'filled' | 'taken' | Refusal> {
  let generated = 0;
  let failure: Refusal | undefined;
  for (;;) {
    const candidate = await filling.candidate(publisher);
    if ((!candidate || candidate.isMakeshift) && generated < MAX_GENERATED) {
      const added = await generateFor(publisher, slot, date);
      const refusal = isRefusal(added) ? added : undefined;
      generated = refusal ? MAX_GENERATED : generated + 1;
      failure = refusal ?? failure;
      continue;
    }
    if (!candidate) return failure ?? refuse('empty', 'Neither the queue nor the catalog has a puzzle');

    const verified = await publisher.runJob('verify', RULES.of(slot.game).draftOf(candidate.puzzle));
    if (isRefusal(verified) && verified.code === 'cancelled') return verified;
    if (isRefusal(verified)) failure = verified;

    const outcome = await edit(publisher, async (editing) => {
      if (!(await filling.isOpen(editing))) return 'taken';
      if (await movedZone(editing)) return refuse('cancelled', 'The site has been moved to another time zone');
      // An editor may have changed the queue while the puzzle was being verified.
      if ((await filling.candidate(editing))?.id !== candidate.id) return undefined;
      if (isRefusal(verified)) return setAside(editing, candidate, verified.message);
      await filling.take(editing, candidate, verified);
      return 'filled';
    });
    if (outcome) return outcome;
  }
}

async function nextCandidate(publisher: Publisher, slot: Slot, date: string): Promise<Candidate | undefined> {
  const approved = publisher.db
    .selectFrom('queue')
    .select(['id', 'puzzle', 'date'])
    .where('slot', '=', slotId(slot))
    .where('status', '=', 'approved')
    .limit(1);
  const queued =
    (await approved.where('date', '=', date).executeTakeFirst()) ??
    (await approved.where('date', 'is', null).orderBy('position').executeTakeFirst());
  if (queued) return { source: queued.date ? 'pinned' : 'queue', id: queued.id, puzzle: readPuzzle(queued.puzzle) };

  const entry = await nextInCatalog(publisher, slot, date);
  return entry && { source: 'catalog', ...entry };
}

async function publish(
  editing: Publisher,
  { source, id }: Candidate,
  { puzzle, rating }: Checked,
  date: string,
): Promise<void> {
  const { db, timeZone } = editing;
  const catalog_id = catalogId(puzzle);
  await db
    .insertInto('releases')
    .values({
      date,
      slot: slotId(puzzle),
      status: 'published',
      // The turn of the day, not this moment, so that a server whose clock is a little behind shows it too.
      published_at: startOfDay(timeZone, date).toISOString(),
      source,
      catalog_id,
      puzzle: JSON.stringify(puzzle),
      difficulty_tenths: storedDifficulty(rating),
      revision: 1,
    })
    .execute();
  await markUsed(editing, source === 'catalog' ? id : catalog_id, date);
  if (source !== 'catalog')
    await db.updateTable('queue').set({ status: 'published', date }).where('id', '=', id).execute();
  await record(
    editing,
    'release',
    `Released ${slotName(puzzle)} for ${date} from the ${source === 'catalog' ? source : 'queue'}`,
  );
}

async function setAside(editing: Publisher, { source, id, puzzle }: Candidate, reason: Text): Promise<undefined> {
  if (source === 'catalog') await setAsideInCatalog(editing, id, reason);
  else
    await editing.db
      .updateTable('queue')
      .set({ status: 'set-aside', problem: JSON.stringify(reason) })
      .where('id', '=', id)
      .execute();
  const name = `${slotName(puzzle)} “${worded(RULES.of(puzzle.game).describe(puzzle))}”`;
  await record(editing, 'set-aside', `Set aside ${name}: ${worded(reason)}`);
}

/** Keeps the reason for the desk, and logs it once a day however often the slot is tried. */
function noteFailure(publisher: Publisher, slot: Slot, date: string, reason: Text): Promise<void> {
  return edit(publisher, async (editing) => {
    const { db } = editing;
    const before = await db.selectFrom('slots').select('failed_on').where('slot', '=', slotId(slot)).executeTakeFirst();
    const failure = { failed_on: date, failure: JSON.stringify(reason) };
    await db
      .insertInto('slots')
      .values({ slot: slotId(slot), generated: 0, ...failure })
      .onConflict((conflict) => conflict.column('slot').doUpdateSet(failure))
      .execute();
    if (before?.failed_on !== date)
      await record(editing, 'unfilled', `Could not fill ${slotName(slot)} for ${date}: ${worded(reason)}`);
  });
}
