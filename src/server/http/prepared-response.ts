import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';

const MIN_COMPRESSED_BYTES = 1_400;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/;

interface Encoded {
  /** Names and values in turn: the form that Node sends fastest. */
  readonly headers: string[];
  readonly body: Buffer;
}

/** A 200 with everything worked out, so that sending it is two calls. */
export class PreparedResponse {
  readonly plain: Encoded;
  private readonly headers: readonly string[];
  private readonly etag: string;
  private readonly isCompressible: boolean;
  private gzipped?: Encoded;

  constructor(headers: Headers, body: Buffer) {
    this.etag = `"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`;
    this.isCompressible =
      body.length >= MIN_COMPRESSED_BYTES && COMPRESSIBLE_CONTENT_TYPE_REGEX.test(headers.get('Content-Type') ?? '');
    // Weak, because the plain and the compressed body share it.
    headers.set('ETag', `W/${this.etag}`);
    headers.delete('Content-Length');
    if (this.isCompressible) headers.set('Vary', 'Accept-Encoding');
    this.headers = [...headers].flat();
    this.plain = this.encoded(body);
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    const { 'accept-encoding': encodings, 'if-none-match': known } = request.headers;
    const { headers, body } = this.isCompressible && ACCEPTS_GZIP.test(encodings ?? '') ? this.gzip() : this.plain;
    // Node itself leaves the body out of a 304 and of an answer to HEAD.
    response.writeHead(known?.includes(this.etag) ? 304 : 200, headers).end(body);
  }

  private gzip(): Encoded {
    this.gzipped ??= this.encoded(gzipSync(this.plain.body), 'content-encoding', 'gzip');
    return this.gzipped;
  }

  private encoded(body: Buffer, ...more: string[]): Encoded {
    return { headers: [...this.headers, ...more, 'content-length', String(body.length)], body };
  }
}
