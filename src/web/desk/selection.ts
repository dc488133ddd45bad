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

export function followSelection(changed: HTMLInputElement): void {
  if ('selectAll' in changed.dataset) for (const box of rowBoxes()) box.checked = changed.checked;
  countSelection();
}
