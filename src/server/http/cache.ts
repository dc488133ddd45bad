import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { MiddlewareHandler } from 'hono';
import { countEdits, type Publisher } from '../../publishing/publisher.ts';
import type { RouteEnvironment } from '../context.ts';
import { type DaySpan, daySpans } from '../schedule/day-span.ts';
import { isRead } from './limits.ts';
import { PreparedResponse } from './prepared-response.ts';
import { waitAtMost } from './wait-at-most.ts';

const LIFETIME_MS = 60_000;
const MAX_BYTES = 64 * 2 ** 20;
/** About what an entry takes besides its body. */
const OVERHEAD_BYTES = 2_000;
/** How often, while requests come, the database is asked whether another process has made an edit. */
const CHECK_EVERY_MS = 100;
/** How long a visitor waits for a slow database before getting what the cache has. */
const CHECK_PATIENCE_MS = 250;
const RENDER_PATIENCE_MS = 2_000;
/** What is still true after the day on which it was made. */
const TIMELESS = /^\/(assets|brand|api\/days)\//;

interface Entry {
  readonly response: PreparedResponse;
  readonly day: DaySpan;
  readonly madeAt: number;
  /** The count of edits before it was made. */
  readonly edits: number;
}

/** Only files with a hash in their path are immutable. A CDN may keep the rest, but never past the turn of the day. */
function cacheControl(path: string, { day, madeAt }: Omit<Entry, 'response'>): string {
  if (/^\/(assets|brand)\//.test(path)) return 'public, max-age=31536000, immutable';
  const lastSentAt = madeAt + LIFETIME_MS;
  return `public, max-age=0, s-maxage=${Math.floor(Math.max(0, Math.min(LIFETIME_MS, day.end - lastSentAt)) / 1000)}`;
}

/** The responses of `cached` routes, by path. One that is out of date is kept for when the database is down. */
export class ResponseCache {
  private readonly entries = new Map<string, Entry>();
  private readonly renewals = new Map<string, Promise<unknown>>();
  private readonly publisher: Publisher;
  private readonly render: (path: string) => Promise<unknown>;
  private readonly dayAt: (time: number) => DaySpan;
  private bytes = 0;
  private edits = -1;
  private checkedAt = -Infinity;
  private check?: Promise<void>;

  /** `render` makes a request that passes through `keep`. */
  constructor(publisher: Publisher, render: (path: string) => Promise<unknown>) {
    this.publisher = publisher;
    this.render = render;
    this.dayAt = daySpans(publisher.timeZone);
  }

  /** What can be sent with no waiting. */
  fresh(path: string): PreparedResponse | undefined {
    const entry = this.entries.get(path);
    return entry && !this.isCheckDue() && this.isCurrent(entry) ? entry.response : undefined;
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  /** Brings an entry up to date. If that fails or drags on, gives the old one, if it is from today or timeless. */
  async renewed(path: string): Promise<PreparedResponse | undefined> {
    if (this.isCheckDue()) await this.checkEdits();
    const old = this.entries.get(path);
    if (old && this.isCurrent(old)) return old.response;

    if (!this.renewals.has(path)) {
      const rendering = this.render(path).finally(() => this.renewals.delete(path));
      this.renewals.set(path, waitAtMost(RENDER_PATIENCE_MS, rendering));
    }
    await this.renewals.get(path);
    const entry = this.entries.get(path);
    return entry?.day === this.dayAt(this.now()) || TIMELESS.test(path) ? entry?.response : undefined;
  }

  /** The middleware that fills the cache. */
  readonly keep: MiddlewareHandler<RouteEnvironment> = async (c, next) => {
    if (!isRead(c.req.method)) {
      await next();
      // Whoever made an edit sees it on their very next request. The API's writes, which are many, make none.
      if (!c.req.path.startsWith('/api/')) this.checkedAt = -Infinity;
      return;
    }
    if (this.isCheckDue()) await this.checkEdits();
    const madeAt = this.now();
    const facts = { madeAt, day: this.dayAt(madeAt), edits: this.edits };
    await next();

    const { pathname } = new URL(c.req.url);
    if (c.res.status === 404) this.drop(pathname);
    if (c.res.status !== 200 || c.req.method !== 'GET' || !c.get('isCached')) return;
    const headers = new Headers(c.res.headers);
    headers.set('Cache-Control', cacheControl(pathname, facts));
    const response = new PreparedResponse(headers, Buffer.from(await c.res.arrayBuffer()));
    this.store(pathname, { ...facts, response });

    if (c.env?.incoming && c.env.outgoing) response.send(c.env.incoming, c.env.outgoing);
    // Cleared first, or Hono would copy the old headers into the new response.
    c.res = undefined;
    c.res = RESPONSE_ALREADY_SENT;
  };

  private now(): number {
    return this.publisher.now().getTime();
  }

  private isCurrent({ day, madeAt, edits }: Entry): boolean {
    const time = this.now();
    return edits === this.edits && time >= madeAt && time < madeAt + LIFETIME_MS && time < day.end;
  }

  private isCheckDue(): boolean {
    return performance.now() - this.checkedAt > CHECK_EVERY_MS;
  }

  /** One question is out at a time, however long the database takes to answer it. */
  private checkEdits(): Promise<void> {
    this.check ??= waitAtMost(
      CHECK_PATIENCE_MS,
      countEdits(this.publisher)
        .then((edits) => {
          this.edits = edits;
        })
        .finally(() => {
          this.check = undefined;
          this.checkedAt = performance.now();
        }),
    );
    return this.check;
  }

  private store(path: string, entry: Entry): void {
    this.drop(path);
    this.entries.set(path, entry);
    this.bytes += sizeOf(entry);
    for (const oldest of this.entries.keys()) {
      if (this.bytes <= MAX_BYTES) break;
      this.drop(oldest);
    }
  }

  private drop(path: string): void {
    const entry = this.entries.get(path);
    if (entry) this.bytes -= sizeOf(entry);
    this.entries.delete(path);
  }
}

function sizeOf({ response }: Entry): number {
  return response.plain.body.length + OVERHEAD_BYTES;
}
