import { message } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';
import type { HistoryEvent } from './events.ts';
import { makeSave, parseSave, type Save } from './save.ts';

/* A sync batch is a save with events only, gzipped, in base64. */

/** In characters of base64. */
export const MAX_BATCH_BYTES = 1_000_000;
const MAX_EVENTS = 5000;
const MAX_UNPACKED_BYTES = 4_000_000;

/** As many batches as the events need. */
export async function* makeBatches(events: readonly HistoryEvent[], size = MAX_EVENTS): AsyncGenerator<string> {
  for (let start = 0; start < events.length; start += size) {
    const some = events.slice(start, start + size);
    const save = new Blob([makeSave({ events: some })]);
    const packed = await new Response(save.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
    const batch = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
    if (some.length === 1 || (batch.length <= MAX_BATCH_BYTES && save.size <= MAX_UNPACKED_BYTES)) yield batch;
    else yield* makeBatches(some, Math.ceil(some.length / 2));
  }
}

export async function parseBatch(batch: string): Promise<Save | Refusal<'save' | 'version'>> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_UNPACKED_BYTES) throw new RangeError('The batch is too large');
      controller.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([Uint8Array.from(atob(batch), (character) => character.charCodeAt(0))]);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return parseSave(await new Response(unpacked).text());
  } catch {
    return refuse('save', message('history.damagedBatch'));
  }
}
