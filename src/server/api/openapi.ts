import * as z from 'zod/mini';
import { version } from '../../../package.json';
import { calendarSchema, daySchema, errorSchema, healthSchema, todaySchema } from '../../formats/api.ts';
import { exchangeSchema } from '../../formats/sync.ts';
import type { Site } from '../../ui/layout/site.ts';
import { figuresSchema, reportSchema } from './audience.ts';
import { json } from './described-json.ts';
import { describeGroups, GROUP_SECRETS } from './groups/description.ts';

function refusal(description: string): object {
  return json(description, errorSchema);
}

const notPublished = refusal('Nothing is published for that day');
const noRoom = refusal('The site has no room, or this address has had its share of it for today');
const nothing = json('Done', z.object({}));
const noInput = json('An empty object', z.object({}));

function paths(): object {
  return {
    '/api/today.json': {
      get: {
        summary: "Today's puzzles, and when the day turns",
        responses: { 200: json('Today', todaySchema), 404: notPublished },
      },
    },
    '/api/days/{date}.json': {
      get: {
        summary: "One day's puzzles",
        parameters: [{ name: 'date', in: 'path', required: true, schema: { type: 'string', format: 'date' } }],
        responses: { 200: json('The day', daySchema), 404: notPublished },
      },
    },
    '/api/calendar.json': {
      get: {
        summary: 'The published days, and the slots that any of them lacks',
        responses: { 200: json('The calendar', calendarSchema) },
      },
    },
    '/api/sync': {
      get: {
        summary: "The sync code in this browser's cookie",
        responses: { 200: json('The code, if there is one', z.object({ code: z.optional(z.string()) })) },
      },
    },
    '/api/sync/start': {
      post: {
        summary: 'Make a sync code',
        requestBody: noInput,
        responses: { 201: json('The code', z.object({ code: z.string() })), 507: noRoom },
      },
    },
    '/api/sync/exchange': {
      post: {
        summary: "Send a batch of events, and fetch other devices' batches",
        requestBody: json('The code, the last cursor, and a batch in base64', exchangeSchema),
        responses: {
          200: json(
            'The batches after the cursor',
            z.object({ batches: z.array(z.string()), cursor: z.optional(z.string()), more: z.boolean() }),
          ),
          404: refusal('The code is unknown'),
          409: refusal('The cursor is unknown, as after a restore: send everything again'),
          410: refusal('The history was erased'),
          413: refusal('The code has no room'),
          507: noRoom,
        },
      },
    },
    '/api/sync/leave': {
      post: { summary: 'Drop the cookie', requestBody: noInput, responses: { 200: nothing } },
    },
    '/api/sync/erase': {
      post: {
        summary: "Delete a code's history for good",
        requestBody: json('The code', z.pick(exchangeSchema, { code: true })),
        responses: { 200: nothing },
      },
    },
    ...describeGroups(),
    '/api/audience': {
      post: {
        summary: 'Add what a player has newly done to the counts of a daily puzzle, where the publisher counts',
        requestBody: json('The report', reportSchema),
        responses: { 204: { description: 'Counted, or passed over' }, 404: refusal('The site does not count') },
      },
    },
    '/api/audience/{date}/{game}/{level}.json': {
      get: {
        summary: 'How a daily puzzle was played',
        parameters: ['date', 'game', 'level'].map((name) => ({
          name,
          in: 'path',
          required: true,
          schema: { type: 'string' },
        })),
        responses: { 200: json('The figures, once enough have played', figuresSchema), 404: notPublished },
      },
    },
    '/healthz': {
      get: {
        summary: 'Whether the database answers and today is complete',
        responses: { 200: json('Serving', healthSchema), 503: json('The database is unavailable', healthSchema) },
      },
    },
  };
}

/** The OpenAPI document, made from the schemas that the responses have. */
export function describeApi({ name, origin = '', base }: Site): object {
  return {
    openapi: '3.1.0',
    info: { title: name, version },
    servers: [{ url: (origin + base).replace(/(?<=.)\/$/, '') }],
    paths: paths(),
    components: { securitySchemes: GROUP_SECRETS },
  };
}
