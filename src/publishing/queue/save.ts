import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { edit, type Publisher } from '../publisher.ts';
import { addToQueue } from './add.ts';
import { approveEntries, replaceEntry } from './change.ts';
import { type Addition, describeAddition } from './entries.ts';

export interface SaveOptions {
  readonly approve: boolean;
  /** A reference to the entry that was being edited. It keeps its place in the order. */
  readonly replacing?: string;
}

/** Puts one composed puzzle in the queue. */
export function saveEntry(
  publisher: Publisher,
  addition: Addition,
  { approve, replacing }: SaveOptions,
): Promise<Refusal | undefined> {
  return edit(publisher, async (editing) => {
    if (!replacing) {
      const { skipped, errors } = await addToQueue(editing, [addition], { approve });
      if (errors.length > 0) return refuse('date', errors[0].message);
      const advice = 'To run it again, pin it to a date that it has not had';
      return skipped.length > 0 ? refuse('repeat', `The queue has this puzzle, or has had it. ${advice}`) : undefined;
    }
    const replaced = await replaceEntry(editing, replacing, { ...addition, date: addition.date ?? null });
    return isRefusal(replaced) || !approve ? replaced : approveEntries(editing, [describeAddition(addition).id]);
  });
}
