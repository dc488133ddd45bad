import { Hono } from 'hono';
import { say } from '../../language/say.ts';
import { GUIDES } from '../../ui/guides/guides.ts';
import { Page } from '../../ui/pages/page.tsx';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { page } from '../http/html.ts';

export function guideRoutes({ site }: ServerContext): Routes {
  const routes: Routes = new Hono();
  for (const { path, title, description, Body } of GUIDES) {
    routes.get(`/${path}`, cached, (c) =>
      page(
        c,
        <Page site={site} path={path} title={say(title)} description={say(description)}>
          <Body base={site.base} />
        </Page>,
      ),
    );
  }
  return routes;
}
