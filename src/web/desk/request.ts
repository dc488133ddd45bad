export const UNREACHABLE = 'The site did not answer. Check your connection and try again.';

/** Sends a form as the browser would. */
export function post(url: string, fields: FormData, signal?: AbortSignal): Promise<Response> {
  return fetch(url, { method: 'POST', body: new URLSearchParams([...fields] as string[][]), signal });
}
