import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod/mini';
import { audienceCounter } from '../../community/audience/counter.ts';
import { publicFigures } from '../../community/audience/figures.ts';
import { MAX_FINDS_REPORTED, MAX_HINTS_REPORTED, REPORT_PATH } from '../../formats/audience.ts';
import { MAX_CHARACTERS } from '../../math/parse.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { countsAudience } from '../../ui/layout/site.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { requireJson } from '../http/json.ts';

export const reportSchema = z.object({
  puzzle: z.string(),
  revision: z.int(),
  started: z.optional(z.boolean()),
  completed: z.optional(z.boolean()),
  hints: z.optional(z.int().check(z.gte(0), z.lte(MAX_HINTS_REPORTED))),
  finds: z.optional(z.array(z.string().check(z.maxLength(MAX_CHARACTERS))).check(z.maxLength(MAX_FINDS_REPORTED))),
});

export const figuresSchema = z.object({
  figures: z.optional(
    z.object({ revision: z.int(), starts: z.int(), completions: z.int(), ideas: z.record(z.string(), z.int()) }),
  ),
});

export function audienceRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  if (!countsAudience(context.site)) return routes;
  const count = audienceCounter(context);

  routes.post(`/${REPORT_PATH}`, requireJson, async (c) => {
    const { data: report } = reportSchema.safeParse(await c.req.json().catch(() => undefined));
    if (!report)
      throw new HTTPException(400, { message: 'Send JSON with a puzzle’s ID, its revision and what is new.' });
    if (c.req.header('Sec-GPC') !== '1') await count(report);
    return c.body(null, 204);
  });

  routes.get(`/${REPORT_PATH}/:file{.+\\.json}`, cached, async (c) => {
    const puzzle = await publishedPuzzle(context, c.req.param('file').slice(0, -'.json'.length));
    return puzzle ? c.json({ figures: await publicFigures(context, puzzle) }) : c.notFound();
  });

  return routes;
}
