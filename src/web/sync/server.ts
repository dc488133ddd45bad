import { type Message, message } from '../../core/message.ts';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { isSyncRefusalCode, refuseSync } from '../../formats/sync-refusals.ts';
import { SITE } from '../app/site.ts';
import { noteFailure } from '../platform/connection.ts';

const PATIENCE_MS = 120_000;
/** By HTTP status. */
const FAILURES: Partial<Record<number, Message>> = {
  429: message('syncing.tooMany'),
  503: message('syncing.unavailable'),
};

/** Calls one of the server's sync routes. */
export async function post<Reply>(
  route: 'start' | 'exchange' | 'leave' | 'erase',
  body = {},
): Promise<Reply | Refusal> {
  try {
    const response = await fetch(`${SITE.base}api/sync/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === 429 && route === 'exchange') {
      await new Promise((resume) => setTimeout(resume, (Number(response.headers.get('retry-after')) || 60) * 1000));
      return post(route, body);
    }
    const reply = await response.json();
    if (response.ok) return reply;
    if (isSyncRefusalCode(reply.code)) return refuseSync(reply.code);
    return refuse('server', FAILURES[response.status] ?? message('syncing.serverFailed'));
  } catch {
    noteFailure();
    return refuse('offline', 'The site cannot be reached. Your progress is safe on this device.');
  }
}
