import { bareFields, post } from './request.ts';

let sending: Promise<unknown> = Promise.resolve();

function rowBoxes(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('[type="checkbox"][name="selected"]')];
}

export function countSelection(): void {
  const all = document.querySelector<HTMLInputElement>('[data-select-all]');
  const count = document.querySelector('[data-selected-count]');
  if (!all || !count) return;
  const boxes = rowBoxes();
  const selected = boxes.filter(({ checked }) => checked).length;
  all.checked = selected === boxes.length;
  all.indeterminate = selected > 0 && !all.checked;
  count.textContent = `${selected} of ${boxes.length}`;
}

/** Tells the site at once, and in order. If that fails, the ticks still go with the next button that is pressed. */
function sendTicks(url: string, boxes: readonly HTMLInputElement[]): void {
  const fields = bareFields();
  for (const { checked, value } of boxes) {
    fields.append(checked ? 'was-unticked' : 'was-ticked', value);
    if (checked) fields.append('selected', value);
  }
  sending = sending.then(() => post(url, fields, { keepalive: true })).catch(() => undefined);
}

export function followSelection(changed: HTMLInputElement): void {
  const all = document.querySelector<HTMLInputElement>('[data-select-all]');
  const boxes = rowBoxes().filter((box) => box === changed || all === changed);
  if (!all || boxes.length === 0) return;
  for (const box of boxes) box.checked = changed.checked;
  sendTicks(all.dataset.selectAll as string, boxes);
  countSelection();
}
