import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { pngOf } from '../../publishing/brand/bitmap.ts';
import type { PictureName } from '../../publishing/brand/pictures.ts';
import { drawPicture } from '../../publishing/brand/store.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { WEB_FOLDER } from '../web-folder.ts';
import { brandPaths, STYLESHEET } from './site.ts';
import { stylesheetOf } from './stylesheet.ts';

export const SERVICE_WORKER = 'service-worker.js';

/** A brand's files. Their folder is named after their content, so a browser may keep them for good. */
export function brandRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  const { site } = context;
  if (!site.brand) return routes;
  const { folder } = site.brand;
  const drawn = new Map<string, Uint8Array<ArrayBuffer>>();

  // A browser installs a worker whose text has changed, and the worker then renews the pages that it keeps.
  routes.get(`/${SERVICE_WORKER}`, cached, async (c) => {
    const script = await readFile(join(WEB_FOLDER, SERVICE_WORKER), 'utf8');
    return c.body(`${script}\n// ${folder}\n`, 200, { 'Content-Type': 'text/javascript; charset=utf-8' });
  });

  return routes.get('/brand/:id/:name', cached, async (c) => {
    const { id, name } = c.req.param();
    if (!brandPaths(site).includes(folder + name)) return c.notFound();
    // A page or a link's preview may be older than the brand.
    if (`brand/${id}/` !== folder) return c.redirect(site.root + folder + name);
    if (name === STYLESHEET) {
      return c.body(stylesheetOf(site.options.brand), 200, { 'Content-Type': 'text/css; charset=utf-8' });
    }
    if (!drawn.has(name)) {
      const picture = await drawPicture(context, site.options.brand, name as PictureName);
      if (picture) drawn.set(name, new Uint8Array(pngOf(picture)));
    }
    const png = drawn.get(name);
    return png ? c.body(png, 200, { 'Content-Type': 'image/png' }) : c.notFound();
  });
}
