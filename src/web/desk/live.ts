import { bareFields, post, UNREACHABLE } from './request.ts';

const PAUSE_MS = 200;
const SIGNED_OUT = 'You are signed out. Reload the page to sign in; what you have typed is kept.';

let timer: ReturnType<typeof setTimeout> | undefined;
let latest: AbortController | undefined;

async function show(place: Element, request: Promise<Response>, signal?: AbortSignal): Promise<void> {
  place.ariaBusy = 'true';
  try {
    const response = await request;
    if (response.ok) place.innerHTML = await response.text();
    else place.textContent = response.status === 401 ? SIGNED_OUT : UNREACHABLE;
  } catch {
    if (signal?.aborted) return;
    place.textContent = UNREACHABLE;
  }
  place.ariaBusy = null;
}

/** Asks the server for the form's preview once typing pauses. An older request is cancelled, and its job with it. */
export function schedulePreview(form: HTMLFormElement, url: string): void {
  clearTimeout(timer);
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  timer = setTimeout(async () => {
    const preview = document.getElementById('preview') as HTMLElement;
    const fields = new FormData(form);
    // A preview writes nothing, so the server need not remember it.
    fields.delete('drawing');
    await show(preview, post(url, fields, { signal }), signal);
    // A screen reader hears the verdict, not the whole list of solutions.
    const verdict = preview.querySelector('.verdict') ?? preview;
    if (!signal.aborted) (document.getElementById('preview-status') as HTMLElement).textContent = verdict.textContent;
  }, PAUSE_MS);
}

/** Fetches a row's solutions when they are first opened. The puzzle is posted, to keep it out of access logs. */
export async function loadSolutions({ dataset, lastElementChild: place }: HTMLDetailsElement): Promise<void> {
  if (!dataset.load || !place || place.querySelector('ol')) return;
  const fields = bareFields();
  fields.set('puzzle', dataset.puzzle ?? '');
  await show(place, post(dataset.load, fields));
}
