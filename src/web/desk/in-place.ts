import { post, UNREACHABLE } from './request.ts';

/** Carries the editor's ticks and open lists over to the fresh copy of the page. */
function restoreChoices(from: Element, page: Document): void {
  for (const old of from.querySelectorAll<HTMLInputElement>('[name="selected"][id]')) {
    const fresh = page.getElementById(old.id) as HTMLInputElement | null;
    if (fresh && old.checked !== old.defaultChecked) fresh.checked = old.checked;
  }
  for (const old of from.querySelectorAll<HTMLDetailsElement>('details[open]')) {
    const fresh = page.getElementById(old.id);
    if (fresh?.dataset.puzzle === old.dataset.puzzle) fresh?.replaceWith(old.cloneNode(true));
    else fresh?.toggleAttribute('open');
  }
}

/** Submits a form and swaps in the page that comes back, so that the editor keeps their place in a long list. */
export async function submitInPlace(form: HTMLFormElement, button: HTMLButtonElement): Promise<void> {
  const status = document.getElementById('flash') as HTMLElement;
  const url = button.getAttribute('formaction') ?? form.action;
  form.ariaBusy = 'true';
  try {
    const response = await post(url, new FormData(form, button));
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    const content = page.getElementById('desk');
    if (response.status === 401) return location.reload();
    if (!content) return alert(page.querySelector('main p')?.textContent ?? UNREACHABLE);
    const old = document.getElementById('desk') as HTMLElement;
    const neighbor = button.closest('li')?.nextElementSibling?.querySelector('button:enabled');
    const { scrollY } = window;
    restoreChoices(old, page);
    old.replaceWith(content);
    scrollTo({ top: scrollY, behavior: 'instant' });
    status.replaceChildren(...(page.getElementById('flash')?.childNodes ?? []));
    (document.getElementById(button.id) ?? document.getElementById(neighbor?.id ?? ''))?.focus({ preventScroll: true });
  } catch {
    alert(UNREACHABLE);
  } finally {
    form.ariaBusy = null;
  }
}
