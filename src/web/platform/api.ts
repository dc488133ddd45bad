import type { App } from '../app/context.ts';
import { onAbort, wait } from './lifetime.ts';

interface ApiCall {
  readonly method: string;
  /** From the site's root. */
  readonly path: string;
  readonly body?: unknown;
  readonly bearer?: string;
  readonly maxMs: number;
  /** Ends the call before the app does. */
  readonly signal?: AbortSignal;
}

export interface ApiAnswer {
  readonly ok: boolean;
  readonly status: number;
  readonly retryAfterMs?: number;
  readonly blob: Blob;
  /** Nothing where the answer is a file, or the page of a proxy or of a network's sign-in. */
  readonly json?: unknown;
  /** That of a refusal. */
  readonly code?: string;
}

/** Calls the site's API. Gives nothing if no whole answer comes in time. */
export async function callApi(app: App, call: ApiCall): Promise<ApiAnswer | undefined> {
  const { method, path, body, bearer, maxMs, signal = app.signal } = call;
  const request = new AbortController();
  const end = (): void => request.abort();
  const callOffs = [onAbort(app.signal, end), onAbort(signal, end)];
  void wait(maxMs, request.signal).then(end);
  try {
    const response = await fetch(app.site.root + path, {
      method,
      headers: {
        ...(method !== 'GET' && { 'content-type': 'application/json' }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
      },
      body: JSON.stringify(body),
      cache: 'no-store',
      signal: request.signal,
    });
    const { ok, status, headers } = response;
    const blob = await response.blob();
    const json = headers.get('content-type')?.includes('json') ? JSON.parse(await blob.text()) : undefined;
    return {
      ok,
      status,
      retryAfterMs: Number(headers.get('retry-after')) * 1000 || undefined,
      blob,
      json,
      code: json?.code,
    };
  } catch {
    return undefined;
  } finally {
    for (const callOff of callOffs) callOff();
    end();
  }
}
