import * as z from 'zod/mini';

/** A JSON body or answer in OpenAPI. */
export function json(description: string, schema: z.ZodMiniType): object {
  // As input, so that the schema leaves room for the fields that a later version adds.
  const { $schema, ...jsonSchema } = z.toJSONSchema(schema, { io: 'input' });
  return { description, content: { 'application/json': { schema: jsonSchema } } };
}
