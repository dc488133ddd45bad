// Every page loads this as a classic script, which cannot import a chunk: it must share no code with other entries.
import './theme.css';
import './base.css';
import './controls.css';
import './parts.css';
import './frame.css';
// Nearly every visitor opens a game, and one stylesheet compresses better than two.
import '../board/board.css';
import '../host/host.css';
import { noteNotation, offerAppearance, restoreAppearance } from './appearance.ts';
import { honorLanguage, offerLanguages } from './language.ts';

import.meta.glob('../../games/*/present/accent.css', { eager: true });

/** The menu is a `details` element, which opens without any script but does not close by itself. */
function closeWhenLeft(menu: HTMLDetailsElement): void {
  const closeIfOutside = (event: Event): void => {
    if (!event.composedPath().includes(menu)) menu.open = false;
  };
  document.addEventListener('pointerdown', closeIfOutside);
  document.addEventListener('focusin', closeIfOutside);
  menu.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement) menu.open = false;
  });
  menu.addEventListener('keydown', (event) => {
    if (!menu.open) return;
    // The game behind an open menu must not take these keys as a move.
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}

/** In the app, following the link would replace the fragment, which may hold a puzzle. */
function skipToApp(event: Event): void {
  event.preventDefault();
  document.querySelector<HTMLElement>('#app :is(a, button, input, select)')?.focus();
}

/** Each test is of something that came with the oldest Firefox, Chrome or Safari that the games support. */
const isSupported =
  'toSpliced' in [] && CSS.supports('color', 'color-mix(in srgb, red, red)') && 'CompressionStream' in window;

document.documentElement.toggleAttribute('data-supported', isSupported);
honorLanguage();
restoreAppearance();
noteNotation();
addEventListener('pageshow', noteNotation);
// Another tab changed the appearance, or this page came back from the browser's history.
addEventListener('storage', restoreAppearance);
addEventListener('pageshow', ({ persisted }) => persisted && restoreAppearance());
addEventListener('DOMContentLoaded', () => {
  offerAppearance();
  offerLanguages();
  document.querySelectorAll<HTMLDetailsElement>('.site-menu').forEach(closeWhenLeft);
  document.querySelector('.skip-link[href="#app"]')?.addEventListener('click', skipToApp);
});
