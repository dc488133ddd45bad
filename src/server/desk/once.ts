import { createHash } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { claimSubmission, settleSubmission } from '../../publishing/editor/submissions.ts';
import type { RouteEnvironment, ServerContext } from '../context.ts';
import { isRead } from '../http/limits.ts';
import { readForm } from './form.ts';

interface Answer {
  readonly status: number;
  readonly headers: [string, string][];
  readonly body: string;
}

declare module 'hono' {
  interface ContextVariableMap {
    /** Set by a handler whose write went through. */
    hasWritten?: true;
  }
}

async function hashOf(path: string, form: FormData): Promise<string> {
  const hash = createHash('sha256').update(path);
  for (const [name, value] of form) {
    hash.update(JSON.stringify([name, typeof value === 'string' ? value : value.size]));
    if (typeof value !== 'string') hash.update(new Uint8Array(await value.arrayBuffer()));
  }
  return hash.digest('hex');
}

/**
 * Makes every write safe to repeat. Each drawing of a page gives its forms a new `drawing`, so the same fields from the
 * same drawing are a double click, a reload or a retry. They get the first answer again, and nothing more is done.
 */
export function writeOnce(context: ServerContext): MiddlewareHandler<RouteEnvironment> {
  return async (c, next) => {
    const form = isRead(c.req.method) ? undefined : await readForm(c);
    if (!form?.has('drawing')) return next();
    const hash = await hashOf(c.req.path, form);
    const earlier = await claimSubmission(context, hash);
    if (earlier) {
      const { body, ...head }: Answer = JSON.parse(earlier);
      return new Response(body, head);
    }
    let answer: Answer | undefined;
    try {
      await next();
      const { status, headers } = c.res;
      if (c.get('hasWritten')) answer = { status, headers: [...headers], body: await c.res.clone().text() };
    } finally {
      await settleSubmission(context, hash, answer && JSON.stringify(answer));
    }
  };
}
