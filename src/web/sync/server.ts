import { type Message, message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { isSyncRefusalCode, refuseSync } from '../../formats/sync-refusals.ts';
import type { App } from '../app/context.ts';
import { onAbort, wait } from '../platform/lifetime.ts';

const MAX_REQUEST_MS = 120_000;
/** By HTTP status. */
const FAILURES: Partial<Record<number, Message>> = {
  429: message('syncing.tooMany'),
  503: message('syncing.unavailable'),
};

/** Calls one of the server's sync routes. */
export async function post<Reply>(
  app: App,
  route: 'start' | 'exchange' | 'leave' | 'erase',
  body = {},
): Promise<Reply | Refusal> {
  const request = new AbortController();
  const end = (): void => request.abort();
  const callOff = onAbort(app.signal, end);
  void wait(MAX_REQUEST_MS, request.signal).then(end);
  try {
    const response = await fetch(`${app.site.root}api/sync/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: request.signal,
    });
    if (response.status === 429 && route === 'exchange') {
      await wait((Number(response.headers.get('retry-after')) || 60) * 1000, app.signal);
      return post(app, route, body);
    }
    const reply = await response.json();
    if (response.ok) return reply;
    if (isSyncRefusalCode(reply.code)) return refuseSync(reply.code);
    return refuse('server', FAILURES[response.status] ?? message('syncing.serverFailed'));
  } catch {
    app.network.noteFailure();
    return refuse('offline', message('app.syncUnreachable'));
  } finally {
    callOff();
    end();
  }
}
