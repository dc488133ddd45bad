import '../../ui/puzzle/styles.ts';
import '../../ui/pages/walkthrough.css';
import './frame.css';
import './calendar.css';
import './rows.css';
import './brand.css';
import './setup.css';
import { enlivenBrand } from './brand.ts';
import './audience.css';
import { letFlashFade } from './flash.ts';
import { submitInPlace } from './in-place.ts';
import { allowLeaving, keepText, noteSent } from './kept-text.ts';
import { loadSolutions, schedulePreview } from './live.ts';
import { countSelection, followSelection } from './selection.ts';

import.meta.glob('../../games/*/present/desk.css', { eager: true });

// The desk is plain forms, which work without this script. Pages are swapped in place, so the document listens.

function enliven(): void {
  countSelection();
  letFlashFade();
}

document.addEventListener('input', ({ target }) => {
  const { form, name, value } = target as HTMLInputElement;
  if (form?.dataset.preview) schedulePreview(form, form.dataset.preview);
  for (const link of document.querySelectorAll<HTMLAnchorElement>(`[data-carries="${name}"]`)) {
    const url = new URL(link.href);
    url.searchParams.set(name, value);
    link.href = url.href;
  }
});

document.addEventListener('click', (event) => {
  const target = event.target as Element;
  if (target.closest('[data-carries]')) allowLeaving();
  // By a double click's second half, another row's button may have moved under the pointer.
  if (event.detail > 1 && target.closest('#desk [type="submit"]')) event.preventDefault();
});

document.addEventListener('change', ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === 'checkbox') followSelection(target);
});

document.addEventListener(
  'toggle',
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.open) void loadSolutions(target);
  },
  { capture: true },
);

document.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  const button = event.submitter as HTMLButtonElement | null;
  if (form.ariaBusy || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return event.preventDefault();
  if (button?.value === 'check' && form.dataset.preview) {
    // Enter in a field. There is nothing to save, and no need to leave the page.
    event.preventDefault();
    return schedulePreview(form, form.dataset.preview);
  }
  if (button && ('inPlace' in form.dataset || 'inPlace' in button.dataset)) {
    event.preventDefault();
    return void submitInPlace(form, button).then(enliven);
  }
  noteSent(form);
  if (button?.dataset.busy) {
    form.ariaBusy = 'true';
    button.textContent = button.dataset.busy;
  }
});

// A page restored by the Back button would show a queue that has changed since.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) location.reload();
});

enliven();
enlivenBrand();
keepText();
