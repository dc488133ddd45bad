import { orThrow } from '../../src/core/refusal.ts';
import type { Publisher } from '../../src/publishing/publisher.ts';
import { importQueue } from '../../src/publishing/queue/import.ts';

/** Imports queue rows, and returns their entries' IDs. */
export async function enqueue(publisher: Publisher, rows: object[], { approve = true } = {}) {
  const { imported, errors } = orThrow(await importQueue(publisher, Buffer.from(JSON.stringify(rows)), { approve }));
  if (errors.length > 0) throw new Error(errors[0].message);
  return imported.map(({ id }) => id);
}

export const guess = (answer: string, date?: string) => ({ game: 'guess', answer, date });
