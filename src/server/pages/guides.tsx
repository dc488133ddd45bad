import { Hono } from 'hono';
import { GUIDES } from '../../ui/guides/guides.ts';
import { Page } from '../../ui/pages/page.tsx';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { page } from '../http/html.ts';

export function guideRoutes({ site }: ServerContext): Routes {
  const routes: Routes = new Hono();
  for (const { Body, ...frame } of GUIDES) {
    routes.get(`/${frame.path}`, cached, (c) =>
      page(
        c,
        <Page site={site} {...frame}>
          <Body base={site.base} />
        </Page>,
      ),
    );
  }
  return routes;
}
