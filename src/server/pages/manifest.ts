import { Hono } from 'hono';
import { currentLanguage } from '../../language/current.ts';
import { say } from '../../language/say.ts';
import { pictureOf } from '../../ui/layout/brand.tsx';
import { cached, type Routes, type ServerContext } from '../context.ts';

const PAPER = '#fbfaf6';

/** What makes the app installable. It is served rather than built, because it holds the site's name and base. */
export function manifestRoutes({ site }: ServerContext): Routes {
  const manifest = (): object => ({
    name: site.name,
    description: say('site.tagline'),
    lang: currentLanguage().code,
    dir: currentLanguage().dir,
    id: site.root,
    start_url: site.base,
    scope: site.root,
    display: 'standalone',
    background_color: PAPER,
    theme_color: site.options.brand.header ?? PAPER,
    icons: [
      { src: site.root + pictureOf(site, 'icon-192.png'), sizes: '192x192', type: 'image/png' },
      { src: site.root + pictureOf(site, 'icon-512.png'), sizes: '512x512', type: 'image/png' },
      {
        src: site.root + pictureOf(site, 'icon-maskable-512.png'),
        sizes: '512x512',
        type: 'image/png',
        purpose: 'maskable',
      },
    ],
  });
  const routes: Routes = new Hono();
  return routes.get('/manifest.webmanifest', cached, (c) =>
    c.body(JSON.stringify(manifest()), 200, { 'Content-Type': 'application/manifest+json' }),
  );
}
