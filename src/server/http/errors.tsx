import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { say } from '../../language/say.ts';
import { isStorageFailure } from '../../store/failures.ts';
import { ErrorPage } from '../../ui/pages/error.tsx';
import type { ServerContext } from '../context.ts';
import { page } from './html.ts';

async function errorResponse(
  { site }: ServerContext,
  c: Context,
  status: ContentfulStatusCode,
  message: string,
): Promise<Response> {
  if (c.req.path.startsWith('/api/')) return c.json({ error: message }, status);
  return page(c, <ErrorPage site={site} status={status} message={message} />, status);
}

export function notFound(context: ServerContext, c: Context): Promise<Response> {
  return errorResponse(context, c, 404, say('error.nothingHere'));
}

/** Only an `HTTPException` has a message meant for visitors. Any other might hold a puzzle or a secret. */
export async function failed(context: ServerContext, c: Context, error: Error): Promise<Response> {
  if (error instanceof HTTPException) return error.res ?? errorResponse(context, c, error.status, error.message);
  context.reportError(error, `${c.req.method} ${routePath(c)}`);
  if (!isStorageFailure(error)) return errorResponse(context, c, 500, say('error.ourSide'));
  c.header('Retry-After', '10');
  return errorResponse(context, c, 503, say('error.database'));
}
