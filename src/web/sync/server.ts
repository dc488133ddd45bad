import { type Message, message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { isSyncRefusalCode, refuseSync } from '../../formats/sync-refusals.ts';
import type { App } from '../app/context.ts';
import { callApi } from '../platform/api.ts';
import { wait } from '../platform/lifetime.ts';

const MAX_REQUEST_MS = 120_000;
const DEFAULT_RETRY_MS = 60_000;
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
  const answer = await callApi(app, { method: 'POST', path: `api/sync/${route}`, body, maxMs: MAX_REQUEST_MS });
  if (answer?.status === 429 && route === 'exchange') {
    await wait(answer.retryAfterMs ?? DEFAULT_RETRY_MS, app.signal);
    return post(app, route, body);
  }
  if (answer?.json === undefined) {
    app.network.noteFailure();
    return refuse('offline', message('app.syncUnreachable'));
  }
  if (answer.ok) return answer.json as Reply;
  if (isSyncRefusalCode(answer.code)) return refuseSync(answer.code);
  return refuse('server', FAILURES[answer.status] ?? message('syncing.serverFailed'));
}
