import type { Context } from 'hono';
import {
  asMember,
  asOwner,
  findMember,
  type GroupVisit,
  type MemberVisit,
  type Visit,
} from '../../../community/groups/access.ts';
import { resultsCsv } from '../../../community/groups/csv.ts';
import {
  changeCode,
  changeKey,
  changeSettings,
  createGroup,
  deleteGroup,
  describeGroup,
  endRound,
} from '../../../community/groups/groups.ts';
import { join } from '../../../community/groups/join.ts';
import { leagueOf, sendDailyMoves } from '../../../community/groups/league.ts';
import { memberLive, ownerLive, type Reveals } from '../../../community/groups/live.ts';
import {
  describeMembership,
  issuePass,
  removeMember,
  renameMember,
  signOut,
} from '../../../community/groups/members.ts';
import { turnAway } from '../../../community/groups/refusal.ts';
import { memberEntries, taskResults } from '../../../community/groups/results.ts';
import { isId } from '../../../community/groups/secrets.ts';
import { changeTask, deleteTask, setTask, taskOf } from '../../../community/groups/tasks.ts';
import { type Wait, watchGroups } from '../../../community/groups/watch.ts';
import { ownWork, sendMoves } from '../../../community/groups/work.ts';
import { parseGroupCode } from '../../../formats/group-code.ts';
import type { GroupRequests } from '../../../formats/groups.ts';
import { inLanguage } from '../../../language/in-language.ts';
import { ENGLISH, languageOf } from '../../../language/languages.ts';
import type { ServerContext } from '../../context.ts';
import { clientAddress } from '../../http/address.ts';
import { BODIES, readBody, withDueInUtc } from './bodies.ts';
import type { Shares } from './shares.ts';

export type Endpoint<Answer = object | string> = (c: Context) => Promise<Answer>;
type Endpoints = { readonly [Request in keyof GroupRequests]: Endpoint<GroupRequests[Request]['answer']> };

function secretOf(c: Context): string {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
}

function idOf(thing: 'task' | 'member', text = ''): string {
  return isId(text) ? text : turnAway(`unknown-${thing}`);
}

const taskIn = (c: Context): string => idOf('task', c.req.param('task'));
const memberIn = (c: Context): string => idOf('member', c.req.param('member'));

function created<Answer>(endpoint: Endpoint<Answer>): Endpoint<Answer> {
  return (c) => {
    c.status(201);
    return endpoint(c);
  };
}

function done(action: Endpoint<void>): Endpoint<Record<string, never>> {
  return (c) => action(c).then(() => ({}));
}

/** What each request of `GroupRequests` does. The secret is always checked before the body is read. */
export function groupEndpoints(context: ServerContext, shares: Shares): Endpoints {
  const { db, timeZone, now, trustedProxies, stopping } = context;
  const watch = watchGroups(db, stopping);
  const reveals: Reveals = new Map();
  const visit = (c: Context): Visit => ({
    db,
    timeZone,
    now,
    runJob: shares.jobs(c),
    address: clientAddress(c, trustedProxies),
  });
  const member = (c: Context): Promise<MemberVisit> => asMember(visit(c), secretOf(c));
  async function owner(c: Context): Promise<GroupVisit> {
    const found = await asOwner(visit(c), secretOf(c));
    shares.vouchFor(c, found.group.code);
    return found;
  }

  /** Waits for a version other than `?after`. The secret is then checked again, since it may have ended meanwhile. */
  async function afterNews<Asker extends GroupVisit>(
    c: Context,
    identify: Endpoint<Asker>,
    column: Wait['column'],
  ): Promise<Asker> {
    const asker = await identify(c);
    const after = Number.parseInt(c.req.query('after') ?? '', 10);
    if (Number.isNaN(after)) return asker;
    // News that is already there waits for the next look too, so that a busy room is drawn only so often.
    await shares.wait(c, () => watch({ group: asker.group.id, column, after }, c.req.raw.signal));
    // Or the page would ask again on this connection, and keep the server from stopping.
    if (stopping?.aborted) c.header('Connection', 'close');
    return identify(c);
  }

  return {
    'POST api/groups': created(async (c) => {
      const group = await createGroup(visit(c), await readBody(c, BODIES.group));
      shares.vouchFor(c, group.code);
      return group;
    }),
    'GET api/groups': async (c) => describeGroup(await owner(c)),
    'PATCH api/groups': async (c) =>
      describeGroup(await changeSettings(await owner(c), await readBody(c, BODIES.settings))),
    'DELETE api/groups': done(async (c) => deleteGroup(await owner(c))),
    'POST api/groups/code': async (c) => changeCode(await owner(c)),
    'POST api/groups/key': async (c) => changeKey(await owner(c)),
    'PATCH api/groups/members/:member': async (c) =>
      renameMember(await owner(c), memberIn(c), (await readBody(c, BODIES.nickname)).nickname),
    'DELETE api/groups/members/:member': done(async (c) => removeMember(await owner(c), memberIn(c))),
    'POST api/groups/members/:member/pass': created(async (c) =>
      issuePass(await owner(c), memberIn(c), (await readBody(c, BODIES.pass)).signsOut),
    ),

    'POST api/groups/join': created(async (c) => {
      const { code: typed, nickname = '', nonce } = await readBody(c, BODIES.join);
      const read = parseGroupCode(typed) ?? turnAway('unknown-code');
      const enter = (): Promise<string> => join(visit(c), { ...read, nickname, nonce, key: secretOf(c) });
      // A pass is too long to guess at any rate that the server takes.
      const token = await (read.kind === 'pass' ? enter() : shares.tryCode(c, read.code, enter));
      return { token, ...(await describeMembership(await asMember(visit(c), token))) };
    }),
    'GET api/groups/me': async (c) => describeMembership(await member(c)),
    'DELETE api/groups/me': done(async (c) => {
      const leaving = await member(c);
      await removeMember(leaving, leaving.member.id);
    }),
    'DELETE api/groups/me/token': done(async (c) => signOut(await member(c), secretOf(c))),

    'POST api/groups/tasks': created(async (c) =>
      setTask(await owner(c), { kind: 'homework', ...withDueInUtc(await readBody(c, BODIES.task)) }),
    ),
    'PATCH api/groups/tasks/:task': async (c) =>
      changeTask(await owner(c), taskIn(c), withDueInUtc(await readBody(c, BODIES.taskSettings))),
    'DELETE api/groups/tasks/:task': done(async (c) => deleteTask(await owner(c), taskIn(c))),
    async 'GET api/groups/tasks/:task'(c) {
      const asker = await member(c);
      const whole = await taskOf(asker, taskIn(c));
      return { task: whole.task, work: await ownWork(asker, whole), now: now().toISOString() };
    },
    'POST api/groups/tasks/:task/moves': async (c) =>
      sendMoves(await member(c), taskIn(c), await readBody(c, BODIES.moves), shares.meter(c)),
    async 'GET api/groups/tasks/:task/results'(c) {
      const asker = await owner(c);
      return shares.tabulate(c, () => taskResults(asker, taskIn(c)));
    },
    'GET api/groups/tasks/:task/results/:member': async (c) => ({
      entries: await memberEntries(await owner(c), taskIn(c), memberIn(c)),
    }),
    async 'GET api/groups/results.csv'(c) {
      const asker = await owner(c);
      const task = c.req.query('task');
      const language = languageOf(c.req.query('language') ?? '') ?? ENGLISH;
      const csv = await shares.tabulate(c, () =>
        inLanguage(language, () => resultsCsv(asker, task && idOf('task', task))),
      );
      c.header('Content-Type', 'text/csv; charset=utf-8');
      c.header('Content-Disposition', 'attachment; filename="results.csv"');
      return csv;
    },

    'POST api/groups/round': created(async (c) => {
      const asker = await owner(c);
      const { puzzle, ...settings } = await readBody(c, BODIES.round);
      return setTask(asker, { kind: 'round', puzzles: [puzzle], ...settings });
    }),
    'DELETE api/groups/round': done(async (c) => endRound(await owner(c))),
    'GET api/groups/live': async (c) => ownerLive(await afterNews(c, owner, 'version')),
    'GET api/groups/me/live': async (c) => memberLive(await afterNews(c, member, 'member_version'), reveals),

    'POST api/groups/league/moves': async (c) =>
      sendDailyMoves(await member(c), await readBody(c, BODIES.dailyMoves), shares.meter(c)),
    'GET api/groups/league': async (c) => leagueOf((await findMember(visit(c), secretOf(c))) ?? (await owner(c))),
  };
}
