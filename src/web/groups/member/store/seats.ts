import { isRefusal, type Refusal } from '../../../../core/refusal.ts';
import type { Membership } from '../../../../formats/groups.ts';
import type { App } from '../../../app/context.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import { ask, newNonce } from '../../client.ts';
import type { Refused } from '../../refusals.ts';
import { SEATS, type Seat, useKept } from '../../secrets.ts';
import { readOutbox, removeFromOutbox } from './outbox.ts';
import { dropRecords, readRecord, readRecords, writeRecord } from './records.ts';
import { isPresent, takeInWork } from './work.ts';

/** A request to join whose answer has not come. Its nonce lets the same person try again, even after a reload. */
const JOINING_KEY = 'groups-joining';
const HANDOVER_KEY = 'groups-handover';

/** The last time that somebody signed out of this device, and which members were on it until then. */
export interface Handover {
  readonly at: number;
  readonly members: readonly string[];
}

export function lastHandover({ storage }: App): Handover | undefined {
  return JSON.parse(storage.texts.read(HANDOVER_KEY) ?? 'null') ?? undefined;
}

/** The seats of whoever has the device now. */
export function useSeats(app: App): readonly Seat[] {
  return useKept(app, SEATS).filter(({ leftAt }) => !leftAt);
}

export function changeSeat(app: App, { token }: Seat, change: Partial<Seat>): void {
  SEATS.change(app, (seats) => seats.map((seat) => (seat.token === token ? { ...seat, ...change } : seat)));
}

/** Gives the answer back, having noted whether the server still knows the seat. */
export function noting<Answer>(app: App, seat: Seat, answer: Answer): Answer {
  if (isRefusal(answer) && answer.code === 'unknown-token') changeSeat(app, seat, { isEnded: true });
  return answer;
}

function factsIn({ group, member }: Membership): Omit<Seat, 'token'> {
  const { id, name, hasLeague } = group;
  return { group: id, groupName: name, hasLeague, member: member.id, nickname: member.nickname };
}

/**
 * Joins by a group's code and a nickname, or comes back by a pass. A device has one seat in a group. With the group's
 * `key`, its owner gets through a closed door.
 */
export async function join(
  app: App,
  given: { code: string; nickname?: string },
  key?: string,
): Promise<Seat | Refused> {
  const { texts } = app.storage;
  const asked = JSON.stringify(given);
  const earlier = JSON.parse(texts.read(JOINING_KEY) ?? '{}');
  const nonce: string = earlier.asked === asked ? earlier.nonce : newNonce();
  texts.write(JOINING_KEY, JSON.stringify({ asked, nonce }));
  const answer = await ask(app, 'POST api/groups/join', { secret: key, body: { ...given, nonce } });
  if (isRefusal(answer)) return answer;

  const seat: Seat = { ...factsIn(answer), token: answer.token, code: given.nickname ? given.code : undefined };
  const replaced = SEATS.read(app).find(({ group, leftAt }) => group === seat.group && !leftAt);
  if (replaced && replaced.member !== seat.member) void signOut(app, [replaced]);
  else if (replaced && replaced.token !== seat.token) changeSeat(app, replaced, { leftAt: app.days.now() });
  SEATS.change(app, (seats) => [seat, ...seats.filter(({ token }) => token !== seat.token)]);
  texts.remove(JOINING_KEY);
  void askToPersist(app.storage);
  return seat;
}

/** Their work is out of sight at once. The sender ends each token when it has nothing left to send. */
export async function signOut(app: App, seats: readonly Seat[]): Promise<void> {
  const handover: Handover = { at: app.days.now(), members: SEATS.read(app).map(({ member }) => member) };
  app.storage.texts.write(HANDOVER_KEY, JSON.stringify(handover));
  for (const seat of seats) changeSeat(app, seat, { leftAt: handover.at });
  await Promise.all(seats.map((seat) => dropRecords(app, seat)));
}

export async function forget(app: App, seat: Seat): Promise<void> {
  SEATS.change(app, (seats) => seats.filter(({ token }) => token !== seat.token));
  if (!isPresent(app, seat)) await dropRecords(app, seat);
}

/** Deletes the member and their work, on the server too. */
export async function leave(app: App, seat: Seat): Promise<Refusal | undefined> {
  const answer = await ask(app, 'DELETE api/groups/me', { secret: seat.token });
  if (isRefusal(answer) && answer.code !== 'unknown-token') return answer;
  await forget(app, seat);
  removeFromOutbox(app, seat, readOutbox(app, seat));
}

/** Brings the seat's names and settings up to date. */
export async function fetchMembership(app: App, seat: Seat): Promise<Membership | Refused> {
  const answer = noting(app, seat, await ask(app, 'GET api/groups/me', { secret: seat.token }));
  if (isRefusal(answer) || !isPresent(app, seat)) return answer;
  changeSeat(app, seat, { ...factsIn(answer), isEnded: undefined, checkedOn: app.days.today() });
  return answer;
}

/** Fetches a task's puzzles, and the member's work at them from all their devices. */
export async function fetchTask(app: App, seat: Seat, task: string): Promise<Refused | undefined> {
  const answer = noting(app, seat, await ask(app, 'GET api/groups/tasks/:task', { secret: seat.token, task }));
  if (isRefusal(answer)) return answer;
  // The work comes first, so that a task never opens without it.
  await Promise.all(answer.work.map((work, puzzle) => takeInWork(app, seat, { task, puzzle }, work)));
  if (isPresent(app, seat)) await writeRecord(app, seat, ['task', task], answer.task);
}

/** The tasks, as `MEMBER/TASK`, whose work this page has compared with the server's. */
const compared = new Set<string>();

/** Keeps an unfinished task. One that was begun is fetched again, since a restored site may lack some of its work. */
async function keepTask(app: App, seat: Seat, task: string): Promise<void> {
  const name = `${seat.member}/${task}`;
  const isDoubtful = !compared.has(name) && Object.keys(await readRecords(app, seat, 'work', `${task}/`)).length > 0;
  if (!isDoubtful && (await readRecord(app, seat, 'task', task))) return;
  if (!(await fetchTask(app, seat, task))) compared.add(name);
}

/** Fetches the list of tasks. The unfinished ones are kept before it is, so that what is listed plays offline. */
export async function fetchTasks(app: App, seat: Seat): Promise<void> {
  const answer = await fetchMembership(app, seat);
  if (isRefusal(answer)) return;
  const { now: _, ...membership } = answer;
  const { tasks, round } = membership;
  const open = tasks.filter(({ completed, puzzleCount }) => completed < puzzleCount);
  await Promise.all(open.map(({ id }) => keepTask(app, seat, id)));
  if (isPresent(app, seat)) await writeRecord(app, seat, ['membership'], membership);
  await dropRecords(app, seat, [...tasks.map(({ id }) => id), round ?? '']);
}
