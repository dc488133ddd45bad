// An embedded page loads this in place of the site's script. It too is a classic script, and shares no code with the app.
import './frame.css';
import { keepLinksOut, leaveHostAlone } from './manners.ts';
import { reportPlay, reportSize } from './reports.ts';

import.meta.glob('../../games/*/present/accent.css', { eager: true, query: '?framed' });

/** Firefox names no ancestors, and there the referrer must do. */
function isHeldByOneOf(origins: RegExp): boolean {
  const holders = location.ancestorOrigins ?? [document.referrer.split('/', 3).join('/')];
  return top === self || [...holders].every((origin) => origin === location.origin || origins.test(origin));
}

const { dataset } = document.documentElement;
const asked = new URLSearchParams(location.search);
if (asked.has('fit')) dataset.fit = '';
dataset.theme = asked.get('theme') ?? '';
if (matchMedia('(prefers-contrast: more)').matches) dataset.contrast = 'high';

leaveHostAlone();
keepLinksOut(dataset.base ?? '/');
reportPlay();
addEventListener('DOMContentLoaded', () => {
  const app = document.getElementById('app') as HTMLElement;
  if (app.dataset.origins && !isHeldByOneOf(new RegExp(app.dataset.origins))) app.remove();
  reportSize();
  const counting = document.getElementById('counting');
  counting?.addEventListener(
    'toggle',
    () =>
      counting.append(
        Object.assign(document.createElement('script'), { type: 'module', src: counting.dataset.script }),
      ),
    { once: true },
  );
});
