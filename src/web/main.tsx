import { render } from 'preact';
import { parseAppPath } from '../formats/paths.ts';
import { holdKeys } from './keys.ts';
import { PAGES, type Page } from './routes.ts';
import { SITE } from './site.ts';

const route = parseAppPath(location.pathname.slice(SITE.base.length));
if (route && ('slot' in route || route.page === 'play')) holdKeys();
if (route) {
  void PAGES[route.page]?.().then((loaded) => {
    const Shown = loaded as Page;
    render(<Shown route={route} />, document.getElementById('app') as HTMLElement);
  });
}
