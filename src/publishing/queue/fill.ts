import { randomUUID } from 'node:crypto';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { addDays, daysBetween, isDate } from '../../formats/dates.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { type Slot, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { catalogId } from '../days/catalog.ts';
import { ANY_GRADE, gradesSuiting, MAX_MISSES } from '../days/week.ts';
import { type Publisher, today } from '../publisher.ts';
import { addToQueue } from './add.ts';
import { replaceEntry } from './change.ts';
import { type Addition, CHANGED, listQueue, parseReference } from './entries.ts';
import { planDays } from './plan.ts';

export const MAX_DAYS_FILLED = 62;
const RECENT_DAYS = 365;
const MAX_TRIES = 25;

export interface FillRequest {
  readonly from: string;
  readonly to: string;
  readonly slots: readonly Slot[];
}

interface Graded {
  readonly puzzle: Puzzle;
  readonly grade: number;
}

/** With a date, the puzzle is as hard as that day of the week should be. */
type MakePuzzle = (slot: Slot, date: string | null) => Promise<Addition | Refusal>;

/** Makes verified puzzles that are not recent, not queued, not given away by a walkthrough, and not made twice. */
async function puzzleMaker(publisher: Publisher): Promise<MakePuzzle> {
  const { db, runJob } = publisher;
  const known = await db
    .selectFrom('releases')
    .select('catalog_id')
    .where('date', '>=', addDays(today(publisher), -RECENT_DAYS))
    .union(db.selectFrom('queue').select('catalog_id').where('status', '!=', 'published'))
    .union(db.selectFrom('walkthroughs').select('catalog_id'))
    .execute();
  const taken = new Set(known.map(({ catalog_id }) => catalog_id));

  async function generateFresh(slot: Slot): Promise<Graded | Refusal> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const puzzle = await runJob('generate', { game: slot.game, level: slot.level, seed: randomUUID() });
      if (isRefusal(puzzle)) return puzzle;
      if (taken.has(catalogId(puzzle))) continue;
      taken.add(catalogId(puzzle));
      const rating = await runJob('rate', puzzle);
      return isRefusal(rating) ? rating : { puzzle, grade: rating?.grade ?? ANY_GRADE };
    }
    return refuse('exhausted', `The generator found no fresh ${slotName(slot)} puzzle`);
  }

  /** What did not suit one day is kept for the next. */
  const spares: Graded[] = [];
  return async (slot, date) => {
    const suits = ({ puzzle, grade }: Graded): boolean =>
      slotId(puzzle) === slotId(slot) && (date === null || gradesSuiting(date).includes(grade));
    for (let misses = 0; !spares.some(suits); misses++) {
      if (misses === MAX_MISSES) {
        return refuse(
          'exhausted',
          `The generator found no ${slotName(slot)} puzzle of the right difficulty for ${date}`,
        );
      }
      const made = await generateFresh(slot);
      if (isRefusal(made)) return made;
      spares.push(made);
    }
    const [{ puzzle }] = spares.splice(spares.findIndex(suits), 1);
    return runJob('verify', RULES.of(slot.game).draftOf(puzzle));
  };
}

/** Pins a new draft wherever these slots would otherwise come from the catalog. Returns how many that was. */
export async function fillWithDrafts(
  publisher: Publisher,
  { from, to, slots }: FillRequest,
): Promise<number | Refusal> {
  if (!isDate(from) || !isDate(to)) return refuse('date', 'Give a first and a last day, such as 2031-03-14');
  if (to < from) return refuse('date', 'The last day comes before the first');
  if (to <= today(publisher)) return refuse('date', 'Only days after today can be filled');
  if (daysBetween(from, to) >= MAX_DAYS_FILLED) {
    return refuse('limit', `At most ${MAX_DAYS_FILLED} days can be filled at once`);
  }
  if (slots.length === 0) return refuse('slot', 'Choose at least one puzzle to fill');

  const days = await planDays(publisher, await listQueue(publisher), from, to);
  const planned = new Set(days.flatMap((day) => day.slots.map(({ slot }) => slotId(slot))));
  const outside = slots.find((slot) => !planned.has(slotId(slot)));
  if (outside) return refuse('slot', `${slotName(outside)} is not in the line-up of those days`);
  const makePuzzle = await puzzleMaker(publisher);
  const additions: Addition[] = [];
  const fillSlot = async (slot: Slot): Promise<Refusal | undefined> => {
    for (const { date, slots: plans } of days) {
      if (!plans.some((plan) => plan.kind === 'catalog' && slotId(plan.slot) === slotId(slot))) continue;
      const made = await makePuzzle(slot, date);
      if (isRefusal(made)) return made;
      additions.push({ ...made, date });
    }
  };
  const refusal = (await Promise.all(slots.map(fillSlot))).find(isRefusal);
  if (refusal) return refusal;

  const { added, errors } = await addToQueue(publisher, additions);
  return errors.length > 0 ? refuse('date', errors[0].message) : added.length;
}

/** Swaps an entry's puzzle for a newly generated one, as a draft. */
export async function rerollEntry(publisher: Publisher, reference: string): Promise<Refusal | undefined> {
  const { id } = parseReference(reference);
  const entry = (await listQueue(publisher)).find((candidate) => candidate.id === id);
  if (!entry) return CHANGED;
  const made = await (await puzzleMaker(publisher))(entry.puzzle, entry.date);
  return isRefusal(made) ? made : replaceEntry(publisher, reference, made);
}
