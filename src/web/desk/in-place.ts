import { post, UNREACHABLE } from './request.ts';

const FILE_CHANGED = 'The file has been changed or moved since you chose it. Choose it again.';

/** A browser will not read a chosen file that has been saved again, and would only say that the request failed. */
async function isReadable(value: FormDataEntryValue): Promise<boolean> {
  return (
    typeof value === 'string' ||
    value
      .slice(0, 1)
      .arrayBuffer()
      .then(
        () => true,
        () => false,
      )
  );
}

/** Carries the editor's ticks, dates, chosen file and open lists over to the fresh copy of the page. */
function restoreChoices(from: Element, page: Document): void {
  for (const old of from.querySelectorAll<HTMLInputElement>('input[id]')) {
    const fresh = page.getElementById(old.id) as HTMLInputElement | null;
    if (!fresh) continue;
    if (old.type === 'file') fresh.files = old.files;
    else if (old.type !== 'checkbox') fresh.value = old.value === old.defaultValue ? fresh.value : old.value;
    // A tick does not pass to a rerolled puzzle, which may have a warning.
    else if (old.checked !== old.defaultChecked && (!old.checked || old.value === fresh.value))
      fresh.checked = old.checked;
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
  const fields = new FormData(form, button);
  const label = [...button.childNodes];
  form.ariaBusy = 'true';
  if (button.dataset.busy) button.textContent = button.dataset.busy;
  try {
    if ((await Promise.all([...fields.values()].map(isReadable))).includes(false)) return alert(FILE_CHANGED);
    const response = await post(url, fields);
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
    content.querySelector<HTMLElement>('[data-outcome]')?.focus();
  } catch {
    alert(UNREACHABLE);
  } finally {
    form.ariaBusy = null;
    button.replaceChildren(...label);
  }
}
