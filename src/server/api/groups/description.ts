import * as z from 'zod/mini';
import { GROUP_REFUSALS, type GroupRequests } from '../../../formats/groups.ts';
import { json } from '../described-json.ts';
import { BODIES } from './bodies.ts';

export const GROUP_SECRETS = {
  key: { type: 'http', scheme: 'bearer', description: "A group's key, which its owner has" },
  token: { type: 'http', scheme: 'bearer', description: "A member's token" },
};

const SECURITY = { none: [], key: [{ key: [] }], token: [{ token: [] }], either: [{ key: [] }, { token: [] }] };

const text = z.string();
const flag = z.boolean();
const count = z.int();
const objects = z.array(z.object({}));
const nothing = z.object({});
const member = z.object({ id: text, nickname: text });
const standing = z.object({
  completed: flag,
  finished: flag,
  progress: z.number(),
  tallies: z.record(text, z.number()),
});
const work = z.extend(standing, { moves: z.array(text), hints: objects });
const summary = z.object({
  id: text,
  kind: z.enum(['homework', 'round']),
  title: text,
  due: z.nullable(text),
  hasHints: flag,
  isRevealed: flag,
  setAt: text,
  puzzleCount: count,
  areSolutionsOpen: flag,
});
const task = z.extend(summary, { puzzles: objects });
const about = z.object({ id: text, name: text, hasLeague: flag });
const owned = z.extend(about, {
  code: text,
  isClosed: flag,
  expiresAt: text,
  members: z.array(member),
  tasks: z.array(summary),
});
const membership = z.object({ group: about, member, tasks: z.array(summary), round: z.nullable(text), now: text });
const live = z.object({ version: count, now: text, round: z.nullable(z.object({ task })) });
const ranks = z.array(z.extend(member, { rank: count, completed: count, points: count, hints: count }));

interface Details {
  readonly body?: z.ZodMiniType;
  readonly query?: readonly string[];
  readonly status?: 201;
}

type Operation<Secret> = readonly [secret: Secret, summary: string, answer: z.ZodMiniType | 'csv', details?: Details];

const OPERATIONS: { readonly [Request in keyof GroupRequests]: Operation<GroupRequests[Request]['secret']> } = {
  'POST api/groups': [
    'none',
    'Make a group',
    z.object({ id: text, code: text, key: text }),
    { body: BODIES.group, status: 201 },
  ],
  'GET api/groups': ['key', 'The group, with its members and tasks', owned],
  'PATCH api/groups': ['key', 'Change its name, its door or its league', owned, { body: BODIES.settings }],
  'DELETE api/groups': ['key', 'Delete the group and all its work', nothing],
  'POST api/groups/code': ['key', 'Change the code', z.object({ code: text })],
  'POST api/groups/key': ['key', 'Change the key', z.object({ key: text })],
  'PATCH api/groups/members/:member': ['key', 'Rename a member', member, { body: BODIES.nickname }],
  'DELETE api/groups/members/:member': ['key', 'Remove a member and their work', nothing],
  'POST api/groups/members/:member/pass': [
    'key',
    'Make a code that lets a member back in once',
    z.object({ code: text, expiresAt: text }),
    { body: BODIES.pass, status: 201 },
  ],
  'POST api/groups/join': [
    'none',
    'Join with a code, or come back with a pass',
    z.extend(membership, { token: text }),
    { body: BODIES.join, status: 201 },
  ],
  'GET api/groups/me': ['token', "A member's group and homework", membership],
  'DELETE api/groups/me': ['token', "Leave, and delete one's own work", nothing],
  'DELETE api/groups/me/token': ['token', 'Sign this device out', nothing],
  'POST api/groups/tasks': ['key', 'Set homework', summary, { body: BODIES.task, status: 201 }],
  'PATCH api/groups/tasks/:task': ['key', 'Change or reveal a task', summary, { body: BODIES.taskSettings }],
  'DELETE api/groups/tasks/:task': ['key', 'Delete a task and its work', nothing],
  'GET api/groups/tasks/:task': [
    'token',
    "A task, with one's own work",
    z.object({ task, work: z.array(z.nullable(work)), now: text }),
  ],
  'POST api/groups/tasks/:task/moves': ['token', 'Send moves', work, { body: BODIES.moves }],
  'GET api/groups/tasks/:task/results': [
    'key',
    "A task's table",
    z.object({ task, rows: z.array(member), puzzles: objects }),
  ],
  'GET api/groups/tasks/:task/results/:member': [
    'key',
    "A member's entries at each puzzle",
    z.object({ entries: z.array(objects) }),
  ],
  'GET api/groups/results.csv': ['key', 'A row for each member', 'csv', { query: ['task', 'language'] }],
  'POST api/groups/round': ['key', 'Start a live round', summary, { body: BODIES.round, status: 201 }],
  'DELETE api/groups/round': ['key', 'End the live round', nothing],
  'GET api/groups/live': ['key', 'What the projector shows, once its version is another', live, { query: ['after'] }],
  'GET api/groups/me/live': ['token', 'What a phone shows, once its version is another', live, { query: ['after'] }],
  'POST api/groups/league/moves': ['token', 'Send moves at a daily puzzle', standing, { body: BODIES.dailyMoves }],
  'GET api/groups/league': [
    'either',
    "The league's tables",
    z.object({ date: text, monday: text, today: ranks, week: ranks }),
  ],
};

/** The OpenAPI paths of groups. */
export function describeGroups(): object {
  const refusal = json('Refused', z.object({ error: text, code: z.optional(z.enum(Object.keys(GROUP_REFUSALS))) }));
  const csv = { description: 'The table', content: { 'text/csv': { schema: { type: 'string' } } } };
  const parameter = (name: string, place: string): object => ({
    name,
    in: place,
    required: place === 'path',
    schema: { type: 'string' },
  });
  const paths: Record<string, object> = {};
  for (const [request, [secret, summary, answer, details = {}]] of Object.entries(OPERATIONS)) {
    const { body, query = [], status = 200 } = details;
    const [method, route] = request.split(' ');
    const path = `/${route.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: {
        summary,
        security: SECURITY[secret],
        parameters: [
          ...[...route.matchAll(/:(\w+)/g)].map(([, name]) => parameter(name, 'path')),
          ...query.map((name) => parameter(name, 'query')),
        ],
        requestBody: body && json(summary, body),
        responses: { [status]: answer === 'csv' ? csv : json('Done', answer), default: refusal },
      },
    };
  }
  return paths;
}
