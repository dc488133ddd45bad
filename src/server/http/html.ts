import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { h, type VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { TodaysSlots } from '../../ui/layout/todays-slots.ts';

/** Answers with a whole page. */
export async function page(c: Context, document: VNode, status: ContentfulStatusCode = 200): Promise<Response> {
  const whole = h(TodaysSlots.Provider, { value: await c.get('todaysSlots')() }, document);
  // As bytes, since a `Response` would first search a string for lone surrogates, which encoding replaces anyway.
  return c.body(Buffer.from(`<!doctype html>${renderToString(whole)}`), status, {
    'Content-Type': 'text/html; charset=UTF-8',
  });
}
