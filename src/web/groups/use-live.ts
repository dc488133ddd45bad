import { useEffect, useState } from 'preact/hooks';
import { isRefusal } from '../../core/refusal.ts';
import type { MemberLive } from '../../formats/groups.ts';
import { type App, useApp } from '../app/context.ts';
import { wait } from '../platform/lifetime.ts';
import { type Answer, ask } from './client.ts';
import { isPassing, type Refused } from './refusals.ts';

const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 4000;

type LiveRequest = 'GET api/groups/live' | 'GET api/groups/me/live';

export interface Live<State> {
  /** The last that was heard. It stays through a drop. */
  readonly state?: State;
  /** Why the last request failed. One that `isPassing` is being tried again. */
  readonly refusal?: Refused;
  /** What to add to `Date.now()` for the server's time. */
  readonly clockOffset: number;
}

/** Every answer is the whole state, so catching up is only asking again. */
async function follow(
  app: App,
  call: { readonly request: LiveRequest; readonly secret: string; readonly signal: AbortSignal },
  hear: (news: Partial<Live<unknown>>) => void,
): Promise<void> {
  const { request, secret, signal } = call;
  let query: { after: string } | undefined;
  let pause = FIRST_RETRY_MS;
  while (!signal.aborted) {
    const answer: Pick<MemberLive, 'version' | 'now'> | Refused = await ask(app, request, { secret, query, signal });
    if (signal.aborted) return;
    if (isRefusal(answer)) {
      hear({ refusal: answer });
      if (!isPassing(answer)) return;
      // At random, so that a class does not return all in one instant.
      await wait((answer.retryAfterMs ?? pause) + Math.random() * FIRST_RETRY_MS, signal);
      [query, pause] = [undefined, Math.min(pause * 2, MAX_RETRY_MS)];
    } else {
      hear({ state: answer, refusal: undefined, clockOffset: Date.parse(answer.now) - Date.now() });
      [query, pause] = [{ after: `${answer.version}` }, FIRST_RETRY_MS];
    }
  }
}

/** Follows a group's live round, through drops and restarts. Without a secret, or while the page is hidden, it rests. */
export function useLive<Request extends LiveRequest>(
  request: Request,
  secret?: string,
  { evenIfHidden = false } = {},
): Live<Answer<Request>> {
  const app = useApp();
  const [heard, setHeard] = useState<Live<unknown> & { readonly secret?: string }>({ clockOffset: 0 });
  useEffect(() => {
    if (!secret) return;
    const mounted = new AbortController();
    let following: AbortController | undefined;
    const hear = (news: Partial<Live<unknown>>): void =>
      setHeard((before) => ({ ...(before.secret === secret ? before : { clockOffset: 0, secret }), ...news }));
    // A request that was held while the device slept or changed networks may never be answered.
    const begin = (): void => {
      following?.abort();
      following = new AbortController();
      if (evenIfHidden || !document.hidden) void follow(app, { request, secret, signal: following.signal }, hear);
    };
    begin();
    document.addEventListener('visibilitychange', begin, { signal: mounted.signal });
    addEventListener('online', begin, { signal: mounted.signal });
    return () => {
      mounted.abort();
      following?.abort();
    };
  }, [request, secret]);
  return (heard.secret === secret ? heard : { clockOffset: 0 }) as Live<Answer<Request>>;
}

const TICK_MS = 250;

/** The whole seconds until an instant by the server's clock, never below 0. It draws again as they pass. */
export function useSecondsLeft(due: string | null | undefined, clockOffset: number): number | undefined {
  const secondsLeft = (): number | undefined =>
    due ? Math.max(0, Math.ceil((Date.parse(due) - Date.now() - clockOffset) / 1000)) : undefined;
  const [, setShown] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [due, clockOffset]);
  return secondsLeft();
}

/** "2:05". */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
