// Loaded in the language that the browser prefers, by a page in another. It shares no code, so it brings no other words.
import { say } from '../../language/say.ts';
import styles from './offer.css?url&no-inline';

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function offer(wanted: HTMLAnchorElement): HTMLElement {
  const { lang, dataset } = document.documentElement;
  const box = make('div', { className: 'language-offer', lang: wanted.hreflang, dir: 'auto' });
  const accept = make('a', { href: wanted.href, textContent: say('language.offer') });
  const decline = make('button', { type: 'button', textContent: '×', title: say('language.decline') });
  decline.setAttribute('aria-label', decline.title);
  accept.addEventListener('click', (event) => {
    event.preventDefault();
    wanted.click();
  });
  decline.addEventListener('click', () => {
    box.remove();
    localStorage.setItem(`reckon:${dataset.root}:language`, lang);
  });
  // The game must not take Enter as a move.
  box.addEventListener('keydown', (event) => event.stopPropagation());
  box.append(accept, decline);
  return box;
}

const wanted = [...document.querySelectorAll<HTMLAnchorElement>('#languages a')].find(({ dataset }) =>
  import.meta.url.endsWith(`${dataset.offer}`),
);
const show = (): void => wanted && document.querySelector('.site-name')?.after(offer(wanted));
document.head.append(make('link', { rel: 'stylesheet', href: styles, onload: show }));
