import { type GroupRequests, MAX_WAIT_SECONDS } from '../../formats/groups.ts';
import type { App } from '../app/context.ts';
import { callApi } from '../platform/api.ts';
import { type Refused, refusalOf } from './refusals.ts';

const MAX_READING_MS = 10_000;
const MAX_WRITING_MS = 60_000;

type Request = keyof GroupRequests;

/** `:task` in a request's path asks for `task`. */
type Places<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Record<Name, string> & Places<Rest>
  : Path extends `${string}:${infer Name}`
    ? Record<Name, string>
    : unknown;

type Options<Asked extends Request> = Places<Asked> &
  (GroupRequests[Asked]['secret'] extends 'none' ? { readonly secret?: string } : { readonly secret: string }) &
  (GroupRequests[Asked]['body'] extends undefined ? unknown : { readonly body: GroupRequests[Asked]['body'] }) & {
    readonly query?: Record<string, string>;
    readonly signal?: AbortSignal;
  };

/** A file comes as its bytes, since reading it as text would drop its byte order mark. */
export type Answer<Asked extends Request> = Asked extends `${string}.csv` ? Blob : GroupRequests[Asked]['answer'];

/** `ask(app, 'GET api/groups/tasks/:task', { secret, task })`. The secret travels in a header, never in an address. */
export async function ask<Asked extends Request>(
  app: App,
  request: Asked,
  options: Options<Asked>,
): Promise<Answer<Asked> | Refused> {
  const { query, signal } = options;
  const given = options as Record<string, string>;
  const [method, pattern] = request.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(given[name]));
  const heldMs = query?.after === undefined ? 0 : MAX_WAIT_SECONDS * 1000;
  const answer = await callApi(app, {
    method,
    path: query ? `${path}?${new URLSearchParams(query)}` : path,
    body: given.body,
    bearer: given.secret,
    maxMs: method === 'GET' ? MAX_READING_MS + heldMs : MAX_WRITING_MS,
    signal,
  });
  const content = answer?.ok && (answer.blob.type.startsWith('text/csv') ? answer.blob : answer.json);
  if (content) return content as Answer<Asked>;
  const refusal = refusalOf(answer);
  if (['offline', 'server'].includes(refusal.code) && !signal?.aborted) app.network.noteFailure();
  return refusal;
}

/** With the same one, a request is safe to repeat. */
export function newNonce(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
