import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { addDays, daysBetween } from '../../formats/dates.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { type Slot, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher, today } from '../publisher.ts';
import { addToQueue } from '../queue/add.ts';
import { listQueue } from '../queue/entries.ts';
import { planDays, type SlotPlan } from '../queue/plan.ts';
import { nextInCatalog } from './catalog.ts';
import { type Filling, fillSlot } from './release.ts';

/** Further ahead than this, a date is more likely mistyped than meant. */
const MAX_DAYS_AHEAD = 366;

export interface PrintedDay {
  readonly date: string;
  readonly lessons: readonly Lesson<Puzzle>[];
  /** Those of the day before. None if the site published nothing then. */
  readonly previous: readonly Lesson<Puzzle>[];
  /** Of the two days, those that are not yet released, and so are held for the print. */
  readonly pinned: readonly string[];
}

/** What a day has or will have. A slot that a past day missed is left out. */
async function plansOf(publisher: Publisher, date: string): Promise<SlotPlan[]> {
  const [{ slots }] = await planDays(publisher, await listQueue(publisher), date, date);
  return slots.filter(({ kind }) => kind === 'published' || date >= today(publisher));
}

/** Pins what the release would take for the slot, if the queue were to stay as it is. */
function pinning(slot: Slot, date: string): Filling {
  const planOf = async (publisher: Publisher): Promise<SlotPlan | undefined> =>
    (await plansOf(publisher, date)).find((plan) => slotId(plan.slot) === slotId(slot));
  return {
    isOpen: async (editing) => ['queued', 'catalog', 'empty'].includes((await planOf(editing))?.kind ?? ''),
    async candidate(publisher) {
      const plan = await planOf(publisher);
      // A plan says nothing of a today that has had no release, which would take the first in line.
      const waiting =
        plan?.kind === 'empty' &&
        (await listQueue(publisher)).find(
          (entry) => entry.status === 'approved' && !entry.date && slotId(entry.puzzle) === slotId(slot),
        );
      const entry = plan && 'entry' in plan ? plan.entry : waiting;
      if (entry) return { source: 'queue', id: entry.id, puzzle: entry.puzzle };
      const stocked = await nextInCatalog(publisher, slot, date);
      return stocked && { source: 'catalog', ...stocked };
    },
    async take(editing, { source, id }, verified) {
      if (source === 'catalog') await addToQueue(editing, [{ ...verified, date }], { approve: true });
      else await editing.db.updateTable('queue').set({ date }).where('id', '=', id).execute();
    },
  };
}

function draftIn(plans: readonly SlotPlan[], date: string): Refusal | undefined {
  const draft = plans.find(({ kind }) => kind === 'draft');
  return draft && refuse('draft', `${slotName(draft.slot)} for ${date} is still a draft. Approve or remove it first`);
}

async function pinDay(publisher: Publisher, date: string): Promise<Refusal | undefined> {
  for (const { slot, kind } of await plansOf(publisher, date)) {
    if (kind === 'published' || kind === 'pinned') continue;
    const outcome = await fillSlot(publisher, slot, date, pinning(slot, date));
    if (isRefusal(outcome)) return refuse('empty', `No ${slotName(slot)} for ${date}: ${worded(outcome.message)}`);
  }
}

interface Settled {
  readonly puzzles: readonly Puzzle[];
  readonly isHeld: boolean;
}

/** Within an edit: marks a day's pins as printed. */
async function holdDay(editing: Publisher, date: string): Promise<Settled | Refusal> {
  const puzzles: Puzzle[] = [];
  const pins: string[] = [];
  let isNew = false;
  for (const plan of await plansOf(editing, date)) {
    if (plan.kind === 'published') puzzles.push(plan.puzzle);
    else if (plan.kind === 'pinned') {
      puzzles.push(plan.entry.puzzle);
      pins.push(plan.entry.id);
      isNew ||= !plan.entry.isPrinted;
    } else return refuse('changed', `The puzzles of ${date} were changed just now. Print it again`);
  }
  if (isNew) {
    await editing.db.updateTable('queue').set({ printed_for: date }).where('id', 'in', pins).execute();
    await record(editing, 'pin', `Pinned the puzzles of ${date} for print`);
  }
  return { puzzles, isHeld: pins.length > 0 };
}

async function lessonsOf({ runJob }: Publisher, { puzzles }: Settled): Promise<Lesson<Puzzle>[] | Refusal> {
  const lessons = await Promise.all(puzzles.map((puzzle) => runJob('lessonOnTopic', { puzzle })));
  return lessons.find(isRefusal) ?? (lessons as Lesson<Puzzle>[]);
}

/** A day and the one before it, for paper. What is not yet published is pinned, and stays whatever else is changed. */
export async function printDay(publisher: Publisher, date: string): Promise<PrintedDay | Refusal> {
  if (daysBetween(today(publisher), date) > MAX_DAYS_AHEAD) {
    return refuse('limit', `${date} is more than a year away, which is too far ahead to print`);
  }
  const dates = [addDays(date, -1), date];
  const plans = await Promise.all(dates.map((day) => plansOf(publisher, day)));
  if (plans[1].length === 0) return refuse('unknown-day', `Nothing was published on ${date}`);
  const refusal =
    draftIn(plans[0], dates[0]) ??
    draftIn(plans[1], date) ??
    (await pinDay(publisher, dates[0])) ??
    (await pinDay(publisher, date));
  if (refusal) return refusal;

  const settled = await edit(publisher, async (editing) => {
    const days = [await holdDay(editing, dates[0]), await holdDay(editing, date)];
    return days.find(isRefusal) ?? (days as Settled[]);
  });
  if (isRefusal(settled)) return settled;
  const [previous, lessons] = await Promise.all(settled.map((day) => lessonsOf(publisher, day)));
  if (isRefusal(previous)) return previous;
  if (isRefusal(lessons)) return lessons;
  return { date, lessons, previous, pinned: dates.filter((_, place) => settled[place].isHeld) };
}
