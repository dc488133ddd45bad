// Loaded when the counting panel below an embedded game is opened. It imports nothing, so that it splits no game's chunk.

const panel = document.getElementById('counting') as HTMLDetailsElement;
const box = panel.querySelector('input') as HTMLInputElement;
/** The preference that `audience/consent.ts` reads. */
const KEY = `reckon:${document.documentElement.dataset.root}:preference:audience`;

function show(): void {
  const hasPrivacyControl = (navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl === true;
  panel.querySelector('[role=note]')?.toggleAttribute('hidden', !hasPrivacyControl);
  try {
    box.checked = !hasPrivacyControl && localStorage.getItem(KEY) !== 'off';
    box.disabled = hasPrivacyControl;
  } catch {
    // Where storage is blocked nothing is counted, and the box stays empty and disabled.
  }
}

box.addEventListener('change', () => localStorage.setItem(KEY, box.checked ? 'on' : 'off'));
// Another game in the same page has a switch too.
addEventListener('storage', show);
show();

export {};
