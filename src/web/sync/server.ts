import { type Refusal, refuse } from '../../core/refusal.ts';
import { SITE } from '../app/site.ts';
import { noteFailure } from '../platform/connection.ts';

const PATIENCE_MS = 120_000;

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
    return response.ok ? reply : refuse(reply.code ?? 'server', reply.error);
  } catch {
    noteFailure();
    return refuse('offline', 'The site cannot be reached. Your progress is safe on this device.');
  }
}
