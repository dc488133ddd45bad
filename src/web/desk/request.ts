export const UNREACHABLE = 'The site did not answer. Check your connection and try again.';

/** Sends a form as the browser would. */
export function post(url: string, fields: FormData, options: RequestInit = {}): Promise<Response> {
  const hasFile = [...fields.values()].some((value) => value instanceof File);
  return fetch(url, {
    ...options,
    method: 'POST',
    body: hasFile ? fields : new URLSearchParams([...fields] as string[][]),
  });
}

/** The fields of a request that is no form's own. */
export function bareFields(): FormData {
  const fields = new FormData();
  fields.set('token', (document.querySelector('[name="token"]') as HTMLInputElement).value);
  return fields;
}
