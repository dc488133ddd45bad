const root = document.documentElement;
const THEME_KEY = `reckon:${root.dataset.root}:theme`;
const CONTRAST_KEY = `reckon:${root.dataset.root}:contrast`;
const NOTATION_KEY = `reckon:${root.dataset.root}:notation`;

/** Where storage is blocked, a choice lasts until the page is left. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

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
  const saved = (key: string): string | null | undefined => withStorage((storage) => storage.getItem(key));
  apply('theme', saved(THEME_KEY));
  apply('contrast', saved(CONTRAST_KEY) ?? (matchMedia('(prefers-contrast: more)').matches ? 'high' : ''));
  showInControls();
}

/** Notes the visitor's notation for the page's own script. A page that comes back drawn in another is loaded again. */
export function noteNotation(): void {
  const chosen = withStorage((storage) => storage.getItem(NOTATION_KEY)) ?? '';
  root.dataset.chosenNotation ??= chosen;
  if (root.dataset.chosenNotation !== chosen) location.reload();
}

/** Reveals the menu's appearance controls and makes them work. */
export function offerAppearance(): void {
  const choose = (name: 'theme' | 'contrast', key: string, value: string): void => {
    apply(name, value);
    withStorage((storage) => storage.setItem(key, value));
  };
  const { theme, contrast } = controls();
  theme?.addEventListener('change', () => choose('theme', THEME_KEY, theme.value));
  contrast?.addEventListener('change', () => choose('contrast', CONTRAST_KEY, contrast.checked ? 'high' : ''));
  showInControls();
  document.getElementById('appearance')?.removeAttribute('hidden');
}
