import * as z from 'zod/mini';
import { version } from '../../package.json';
import { calendarSchema, daySchema, errorSchema, healthSchema, todaySchema } from '../formats/api.ts';
import type { Site } from '../ui/site.ts';

function json(description: string, schema: z.ZodMiniType): object {
  // As input, so that the schema leaves room for the fields that a later version adds.
  const { $schema, ...jsonSchema } = z.toJSONSchema(schema, { io: 'input' });
  return { description, content: { 'application/json': { schema: jsonSchema } } };
}

const notPublished = json('Nothing is published for that day', errorSchema);

const PUBLIC_PATHS = {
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
};

const SERVER_PATHS = {
  '/healthz': {
    get: {
      summary: 'Whether the database answers and today is complete',
      responses: { 200: json('Serving', healthSchema), 503: json('The database is unavailable', healthSchema) },
    },
  },
};

/** The OpenAPI document, made from the schemas that the responses have. */
export function describeApi({ name, origin = '', base, isStatic }: Site): object {
  return {
    openapi: '3.1.0',
    info: { title: name, version },
    servers: [{ url: (origin + base).replace(/(?<=.)\/$/, '') }],
    paths: { ...PUBLIC_PATHS, ...(!isStatic && SERVER_PATHS) },
  };
}
