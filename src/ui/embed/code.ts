import { type EmbedRoute, FRAME_HEIGHT, makeEmbedPath } from '../../formats/embed.ts';

export interface Embedding {
  /** The site's address, with its last slash. */
  readonly home: string;
  readonly route: EmbedRoute;
  /** The puzzle of the page `play`, without its `#`. */
  readonly fragment?: string;
  /** Without one, the site's own. */
  readonly language?: string;
  /** What a screen reader calls the frame. */
  readonly title: string;
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  const escaped = (value: string | number): string =>
    `${value}`.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return Object.entries(values)
    .flatMap(([name, value]) => (value ? `${name}="${escaped(value)}"` : []))
    .join(' ');
}

/** The script and its element, which grows with the game. */
export function elementCode({ home, route, fragment, language }: Embedding): string {
  const puzzle = route.page === 'daily' ? { ...route.slot, date: route.date } : { link: fragment };
  return [
    `<script async ${attributes({ src: `${home}embed.js` })}></script>`,
    `<reckon-puzzle ${attributes({ ...puzzle, language })}></reckon-puzzle>`,
  ].join('\n');
}

/** A plain frame, for a page that may have no script. Without a width it fills the one that it is given. */
export function frameCode(
  { home, route, fragment, language, title }: Embedding,
  { width, height = FRAME_HEIGHT }: { readonly width?: number; readonly height?: number } = {},
): string {
  const src = `${home}${language ? `${language}/` : ''}${makeEmbedPath(route)}${fragment ? `#${fragment}` : ''}`;
  const looks = { width: width ?? '100%', height, style: 'border:0;max-width:100%' };
  return `<iframe ${attributes({ src, title, ...looks, allow: 'clipboard-write; web-share' })}></iframe>`;
}
