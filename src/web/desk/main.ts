import '../../ui/puzzle-figure.css';
import '../../ui/solution-list.css';
import '../../ui/walkthrough.css';
import './frame.css';
import './calendar.css';
import './rows.css';
import { letFlashFade } from './flash.ts';
import { submitInPlace } from './in-place.ts';
import { loadSolutions, schedulePreview } from './live.ts';
import { countSelection, followSelection } from './selection.ts';

// The desk is plain forms, which work without this script. Pages are swapped in place, so the document listens.

let hasUnsavedText = false;

function enliven(): void {
  countSelection();
  letFlashFade();
}

document.addEventListener('input', ({ target }) => {
  const { form } = target as HTMLInputElement;
  if (form?.dataset.preview) schedulePreview(form, form.dataset.preview);
  if (target instanceof HTMLTextAreaElement) hasUnsavedText = true;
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
  hasUnsavedText = false;
  if (button?.dataset.busy) {
    form.ariaBusy = 'true';
    button.textContent = button.dataset.busy;
  }
  if (button && 'inPlace' in form.dataset) {
    event.preventDefault();
    void submitInPlace(form, button).then(enliven);
  }
});

addEventListener('beforeunload', (event) => {
  if (hasUnsavedText) event.preventDefault();
});

// A page restored by the Back button would show a queue that has changed since.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) location.reload();
});

enliven();
