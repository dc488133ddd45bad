import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LARGEST_QUEUE_FILE } from '../formats/queue-file.ts';

/** Reads one byte past the limit at most: enough for a larger file to be refused. */
export function readQueueFile(path: string): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: LARGEST_QUEUE_FILE, fd: path === '-' ? 0 : undefined }));
}
