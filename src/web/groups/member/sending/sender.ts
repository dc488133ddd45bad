import { isRefusal } from '../../../../core/refusal.ts';
import type { App } from '../../../app/context.ts';
import { wait } from '../../../platform/lifetime.ts';
import { type Observable, observable } from '../../../platform/observable.ts';
import { ask } from '../../client.ts';
import { isPassing, type Refused } from '../../refusals.ts';
import { SEATS, type Seat } from '../../secrets.ts';
import { dropAbandoned, followOutbox } from '../store/outbox.ts';
import { fetchMembership, forget, noting } from '../store/seats.ts';
import { sendHomework } from './homework.ts';
import { sendDailyMoves } from './league.ts';

const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 15_000;

export interface Sender {
  /** Why something is still waiting, by member. */
  readonly refusals: Observable<Readonly<Record<string, Refused | undefined>>>;
}

/** One who has signed out loses the token last, so that what they did offline still arrives. */
async function release(app: App, seat: Seat): Promise<Refused | undefined> {
  const answer = seat.isEnded ? {} : await ask(app, 'DELETE api/groups/me/token', { secret: seat.token });
  if (isRefusal(answer) && isPassing(answer)) return answer as Refused;
  await forget(app, seat);
}

async function sendFor(app: App, seat: Seat): Promise<Refused | undefined> {
  let refusal: Refused | undefined;
  for (const send of seat.isEnded ? [] : [sendHomework, sendDailyMoves]) {
    refusal = noting(app, seat, await send(app, seat)) ?? refusal;
    if (refusal && isPassing(refusal)) return refusal;
  }
  if (seat.leftAt) return release(app, seat);
  // One who opens only the games would never hear that their group has begun a league.
  if (!seat.isEnded && seat.checkedOn !== app.days.today()) await fetchMembership(app, seat);
  return refusal;
}

function startSending(app: App): Sender {
  const { history, network, signal } = app;
  const refusals = observable<Record<string, Refused | undefined>>({});
  let running = Promise.resolve();
  let isQueued = false;
  let pause = FIRST_RETRY_MS;
  let retry = new AbortController();

  async function sendAll(): Promise<void> {
    retry.abort();
    retry = new AbortController();
    isQueued = false;
    const results: Record<string, Refused | undefined> = {};
    for (const seat of SEATS.read(app)) results[seat.member] ??= await sendFor(app, seat);
    refusals.set(results);
    const passing = Object.values(results).find((refusal) => refusal && isPassing(refusal));
    pause = passing ? Math.min(pause * 2, MAX_RETRY_MS) : FIRST_RETRY_MS / 2;
    // The server said when to come back, and further moves must wait as long.
    if (passing?.code === 'busy') await wait(passing.retryAfterMs ?? pause, signal);
    if (passing) void wait(passing.code === 'busy' ? 0 : (passing.retryAfterMs ?? pause), retry.signal).then(send);
  }

  function send(): void {
    if (isQueued || signal.aborted) return;
    isQueued = true;
    running = running.then(sendAll).catch(reportError);
  }

  for (const news of [history.arrivals, history.lastSaved, network.reconnections]) news.watch(send);
  document.addEventListener('visibilitychange', send, { signal });
  addEventListener('online', send, { signal });
  followOutbox(app);
  dropAbandoned(app, SEATS.read(app));
  send();
  return { refusals };
}

const senders = new WeakMap<AbortSignal, Sender>();

/** From the first call on, the app sends its members' moves as they are made, and keeps trying until they arrive. */
export function senderOf(app: App): Sender {
  const sender = senders.get(app.signal) ?? startSending(app);
  senders.set(app.signal, sender);
  return sender;
}
