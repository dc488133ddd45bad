import { keep, recall } from './kept.ts';

const { lang, dataset } = document.documentElement;
const { root = '', base = '', languages = '' } = dataset;

/** The address after what it begins with. */
function addressAfter(start: string): string {
  return location.href.slice((location.origin + start).length);
}

/** An address that names no language goes on to the one that was chosen, with its query and fragment. */
export function honorLanguage(): void {
  const offered = languages.split(' ');
  const chosen = recall('language');
  const rest = addressAfter(root);
  if (chosen && chosen !== lang && offered.includes(chosen) && !offered.includes(rest.split(/[/?#]/)[0])) {
    location.replace(`${root}${chosen}/${rest}`);
  }
}

/** Makes the menu's links keep the choice and the whole address, and loads the offer of the browser's language. */
export function offerLanguages(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('#languages a')];
  for (const link of links) {
    const start = root + (link.pathname.startsWith(`${root}${link.hreflang}/`) ? `${link.hreflang}/` : '');
    link.onclick = () => {
      keep('language', link.hreflang);
      link.href = start + addressAfter(base);
    };
  }
  const [wanted] = navigator.languages.flatMap((tag) => links.filter((link) => link.hreflang === tag.split('-')[0]));
  if (wanted && wanted.hreflang !== lang && !recall('language')) {
    document.head.append(
      Object.assign(document.createElement('script'), { type: 'module', src: wanted.dataset.offer }),
    );
  }
}
