import { groupBy } from '../../../../core/lists.ts';
import { isRefusal } from '../../../../core/refusal.ts';
import { MAX_MOVES_SENT } from '../../../../formats/groups.ts';
import type { App } from '../../../app/context.ts';
import { ask } from '../../client.ts';
import { isPassing, type Refused } from '../../refusals.ts';
import type { Seat } from '../../secrets.ts';
import { readOutbox, removeFromOutbox, type Unsent } from '../store/outbox.ts';
import { takeInWork } from '../store/work.ts';

async function sendItems(app: App, seat: Seat, items: readonly Unsent[]): Promise<Refused | undefined> {
  const [{ task, puzzle }] = items;
  const entries = items.filter((item) => 'move' in item);
  const work = await ask(app, 'POST api/groups/tasks/:task/moves', {
    secret: seat.token,
    task,
    body: {
      puzzle,
      moves: entries.map(({ move }) => move),
      ages: entries.map(({ at }) => Math.max(0, Date.now() - at)),
      hints: items.flatMap((item) => ('hint' in item ? item.hint : [])),
    },
  });
  if (!isRefusal(work)) await takeInWork(app, seat, { task, puzzle }, work);
  // A task that was deleted has no use for them.
  else if (work.code !== 'unknown-task') return work;
  removeFromOutbox(app, seat, items);
}

/** Empties a member's outbox. An item leaves it only once the server has it, and the server counts no item twice. */
export async function sendHomework(app: App, seat: Seat): Promise<Refused | undefined> {
  let last: Refused | undefined;
  for (const items of groupBy(readOutbox(app, seat), ({ task, puzzle }) => `${task}/${puzzle}`).values()) {
    let refusal: Refused | undefined;
    for (let start = 0; start < items.length && !refusal; start += MAX_MOVES_SENT) {
      refusal = await sendItems(app, seat, items.slice(start, start + MAX_MOVES_SENT));
    }
    if (refusal && (isPassing(refusal) || refusal.code === 'unknown-token')) return refusal;
    last = refusal ?? last;
  }
  return last;
}
