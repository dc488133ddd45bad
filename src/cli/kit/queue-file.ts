import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_QUEUE_FILE_BYTES } from '../../formats/queue-file.ts';

/** Reads one byte past the limit at most: enough for a larger file to be refused. */
export function readQueueFile(path: string): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: MAX_QUEUE_FILE_BYTES, fd: path === '-' ? 0 : undefined }));
}
