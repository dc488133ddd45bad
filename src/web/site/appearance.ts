import { keep, recall } from './kept.ts';

const root = document.documentElement;

function controls(): { theme: HTMLSelectElement | null; contrast: HTMLInputElement | null } {
  return {
    theme: document.querySelector('#appearance select'),
    contrast: document.querySelector('#appearance input'),
  };
}

/** A phone's own bar takes the header's color from whichever `meta` element matches. */
function colorBrowserBar(): void {
  const chosen = root.dataset.theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[data-scheme]')) {
    const { scheme } = meta.dataset;
    if (chosen) meta.media = chosen === scheme ? 'all' : 'not all';
    else meta.media = `(prefers-color-scheme: ${scheme})`;
  }
}

function showInControls(): void {
  const { theme, contrast } = controls();
  if (theme) theme.value = root.dataset.theme ?? '';
  if (contrast) contrast.checked = root.dataset.contrast === 'high';
}

function apply(name: 'theme' | 'contrast', value: string | null | undefined): void {
  if (value) root.dataset[name] = value;
  else delete root.dataset[name];
  colorBrowserBar();
}

/** Applies what the player chose before, or else what the device asks for. */
export function restoreAppearance(): void {
  apply('theme', recall('theme'));
  apply('contrast', recall('contrast') ?? (matchMedia('(prefers-contrast: more)').matches ? 'high' : ''));
  showInControls();
}

/** Notes the visitor's notation for the page's own script. A page that comes back drawn in another is loaded again. */
export function noteNotation(): void {
  const chosen = recall('notation') ?? '';
  root.dataset.chosenNotation ??= chosen;
  if (root.dataset.chosenNotation !== chosen) location.reload();
}

/** Reveals the menu's appearance controls and makes them work. */
export function offerAppearance(): void {
  const choose = (name: 'theme' | 'contrast', value: string): void => {
    apply(name, value);
    keep(name, value);
  };
  const { theme, contrast } = controls();
  theme?.addEventListener('change', () => choose('theme', theme.value));
  contrast?.addEventListener('change', () => choose('contrast', contrast.checked ? 'high' : ''));
  showInControls();
  document.getElementById('appearance')?.removeAttribute('hidden');
}
